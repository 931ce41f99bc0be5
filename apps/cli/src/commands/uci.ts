import { chess } from "@games/grid/chess";
import { readLines } from "../io/input.js";
import { UciServer } from "../uci/server.js";

export async function uci(): Promise<void> {
  if (!chess.rated) throw new Error("chess has no ratings");
  const server = new UciServer(chess.rated);
  try {
    for await (const { text } of readLines()) {
      const goesOn = server.runCommand(text);
      if (!goesOn) break;
    }
  } finally {
    await server.close();
  }
}
