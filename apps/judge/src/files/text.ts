import { decodeText } from "@games/core/text";

/** The course is Bulgarian, so this is the likeliest code page. A wrong guess mostly spoils comments. */
const LIKELIEST_CODE_PAGE = "windows-1251";

/** UTF-8 and UTF-16 are told by their bytes. Anything else is read in the code page that is named. */
export function decodeFile(bytes: Uint8Array, encoding: string | undefined): string | undefined {
  const text = decodeText(bytes);
  if (text !== undefined || encoding === undefined) return text;
  const decoded = new TextDecoder(encoding).decode(bytes);
  return decoded.includes("\0") ? undefined : decoded;
}

/** A file that was converted twice has more than one CR before its LF. */
export const withLineFeeds = (text: string): string => text.replace(/\r{1,3}\n|\r/g, "\n");

/** A source file is never refused for its encoding. */
export function decodeSource(bytes: Uint8Array, encoding = LIKELIEST_CODE_PAGE): string {
  return decodeText(bytes) ?? new TextDecoder(encoding).decode(bytes);
}
