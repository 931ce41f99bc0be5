/** The instructor's own text files: tests, sheets and rosters. */
import { decodeText, whyNotText } from "@games/core/text";

export const NAME_THE_CODE_PAGE = "name its code page with --encoding";

/** Throws with the file's name and the cure, where the bytes do not say what the text is. */
export function decodeFile(file: string, bytes: Uint8Array, encoding: string | undefined): string {
  const text = decodeText(bytes, encoding);
  if (text === undefined) throw new Error(`${file}: ${whyNotText(bytes, NAME_THE_CODE_PAGE)}`);
  return text;
}

/** A file that was converted twice has more than one CR before its LF. */
export const withLineFeeds = (text: string): string => text.replace(/\r{1,3}\n|\r/g, "\n");
