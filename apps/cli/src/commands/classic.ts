import { GameInputError } from "@games/core";
import { GameDriver } from "@games/grid";
import { readLines } from "../io/input.js";
import { reportBadInput, write } from "../io/output.js";

async function* texts(): AsyncGenerator<string> {
  for await (const { text } of readLines()) yield text;
}

export async function classic(): Promise<void> {
  try {
    await new GameDriver(write).play(texts());
  } catch (error) {
    if (!(error instanceof GameInputError)) throw error;
    reportBadInput(`games: ${error.message}`);
  }
}
