/** The instructor's own text files: tests, sheets and rosters. */
import { decodeText, whyNotText } from "@games/core/text";

export const NAME_THE_CODE_PAGE = "name its code page with --encoding";

/** Decodes a text file. If that fails, the error names the file and says how to fix it. */
export function decodeFile(file: string, bytes: Uint8Array, encoding: string | undefined): string {
  const text = decodeText(bytes, encoding);
  if (text === undefined) throw new Error(`${file}: ${whyNotText(bytes, NAME_THE_CODE_PAGE)}`);
  return text;
}

/**
 * Turns every line ending into LF. A file that was converted to Windows line endings twice has CR
 * CR LF, which counts as one ending too.
 */
export const withLineFeeds = (text: string): string => text.replace(/\r{1,3}\n|\r/g, "\n");
