import { loadAllGames } from "../catalog.js";
import { say } from "../io/output.js";

const ID_WIDTH = 14;
const TITLE_WIDTH = 16;

export async function list(): Promise<void> {
  for (const { id, title, levels } of await loadAllGames()) {
    say(`${id.padEnd(ID_WIDTH)}${title.padEnd(TITLE_WIDTH)}${Object.keys(levels).join(", ")}`);
  }
}
