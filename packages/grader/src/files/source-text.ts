/**
 * Decoding source files that may not be UTF-8. A letter that cannot be decoded does no harm in a
 * comment, but in the code it can change what the program prints.
 */
import { isAscii, isUtf8 } from "node:buffer";
import { decodeText } from "@games/core/text";
import { withPlainComments } from "./comments.js";
import { NAME_THE_CODE_PAGE } from "./text.js";

export interface SourceText {
  readonly text: string;
  /**
   * Where the file has letters that could not be decoded.
   * - "comments": each such byte has become "?", and the code is exact.
   * - "code": the letters were guessed. If the tests pass, the solution is right. If they fail, the
   *   guess may be the cause.
   */
  readonly unread?: "comments" | "code";
}

/**
 * The code page that is used when the real one is unknown. It can decode any byte, and it leaves
 * ASCII unchanged.
 */
const STAND_IN_CODE_PAGE = "windows-1252";
/** As in `# coding: cp1251`, which Python takes only from a file's first two lines. */
const PYTHON_CODING_LINE = /^(.*\n)?[ \t]*#.*coding[:=][ \t]*(?!utf-?8)[\w-]/i;

/** For finding ASCII words in a file of any encoding. Empty for a file that is not text. */
export const roughText = (bytes: Uint8Array): string => decodeText(bytes, STAND_IN_CODE_PAGE) ?? "";

const namesItsCodePage = (file: string, bytes: Uint8Array): boolean =>
  /\.py$/i.test(file) && PYTHON_CODING_LINE.test(roughText(bytes));

export function readSource(file: string, bytes: Uint8Array, codePage?: string): SourceText {
  const unicode = decodeText(bytes);
  if (unicode !== undefined) return { text: unicode };
  const plain = withPlainComments(file, bytes);
  const code = decodeText(plain);
  // The code has UTF-8 letters, and only the comments are in another encoding. Decoding the whole
  // file with the code page would damage the code's letters.
  const isMixed = code !== undefined && !isAscii(plain);
  const named = isMixed ? undefined : decodeText(bytes, codePage);
  if (named !== undefined) return { text: named };
  if (code !== undefined) return { text: code, unread: "comments" };
  return { text: roughText(plain), unread: "code" };
}

/**
 * A message that names the first line of code that cannot be decoded, and says how to fix it.
 * Undefined if all the code can be decoded.
 */
export function whyUnread(file: string, bytes: Uint8Array, codePage?: string): string | undefined {
  if (readSource(file, bytes, codePage).unread !== "code") return undefined;
  if (namesItsCodePage(file, bytes)) return undefined;
  const lines = withPlainComments(file, bytes).toString("latin1").split("\n");
  const isBad = (line: string): boolean =>
    line.includes("\0") || !isUtf8(Buffer.from(line, "latin1"));
  const line = Math.max(0, lines.findIndex(isBad)) + 1;
  return `${file}:${line}: this line is not UTF-8 text, so its letters are unknown; save the file as UTF-8, or ${NAME_THE_CODE_PAGE}`;
}

/**
 * The source's bytes in UTF-8, for a compiler or an interpreter. A Python file that names its own
 * code page is left as it is.
 */
export function asUtf8(file: string, bytes: Uint8Array, codePage?: string): Uint8Array {
  const isReadable = (isUtf8(bytes) && !bytes.includes(0)) || namesItsCodePage(file, bytes);
  return isReadable ? bytes : Buffer.from(readSource(file, bytes, codePage).text);
}
