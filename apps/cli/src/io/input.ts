import { createReadStream } from "node:fs";
import { LineDecoder, reasonOf, type Line } from "@games/core/text";

/** The lines of a file or of standard input as they arrive, in any usual encoding. */
export async function* readLines(file?: string): AsyncGenerator<Line, void> {
  const isStdin = file === undefined || file === "-";
  const decoder = new LineDecoder();
  try {
    const chunks: AsyncIterable<Buffer> = isStdin ? process.stdin : createReadStream(file);
    for await (const chunk of chunks) yield* decoder.push(chunk);
    yield* decoder.end();
  } catch (error) {
    throw new Error(`${isStdin ? "standard input" : file}: ${reasonOf(error)}`, { cause: error });
  }
}
