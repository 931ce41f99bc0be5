import { createReadStream } from "node:fs";
import { LineDecoder, reasonOf, type Line } from "@games/core/text";

/** The lines of a file or of standard input as they arrive, however they were saved. */
export async function* readLines(file?: string): AsyncGenerator<Line, void> {
  const standard = file === undefined || file === "-";
  const decoder = new LineDecoder();
  try {
    for await (const chunk of (standard
      ? process.stdin
      : createReadStream(file)) as AsyncIterable<Buffer>) {
      yield* decoder.push(chunk);
    }
    yield* decoder.end();
  } catch (error) {
    throw new Error(`${standard ? "standard input" : file}: ${reasonOf(error)}`, { cause: error });
  }
}
