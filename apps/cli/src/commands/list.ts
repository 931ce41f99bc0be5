import { loadAllGames } from "../catalog.js";
import { say } from "../io/output.js";

export async function list(): Promise<void> {
  for (const { id, title, levels } of await loadAllGames()) {
    say(`${id.padEnd(14)}${title.padEnd(16)}${Object.keys(levels).join(", ")}`);
  }
}
