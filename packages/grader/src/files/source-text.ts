/** Reading source code, in which it matters where a letter of an unknown code page stands. */
import { isAscii, isUtf8 } from "node:buffer";
import { decodeText } from "@games/core/text";
import { withPlainComments } from "./comments.js";
import { NAME_THE_CODE_PAGE } from "./text.js";

export interface SourceText {
  readonly text: string;
  /**
   * What could not be read. In comments, each such letter has become "?". In code, it has a
   * stand-in, so the text can show that a solution is right, and never that it is wrong.
   */
  readonly unread?: "comments" | "code";
}

/** It has a character for every byte, and keeps ASCII as it is. */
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
  // UTF-8 code with an older comment would be spoilt by a code page.
  const isMixed = code !== undefined && !isAscii(plain);
  const named = isMixed ? undefined : decodeText(bytes, codePage);
  if (named !== undefined) return { text: named };
  if (code !== undefined) return { text: code, unread: "comments" };
  return { text: roughText(plain), unread: "code" };
}

/** Names the first line of code that cannot be read, and the cure. Undefined if there is none. */
export function whyUnread(file: string, bytes: Uint8Array, codePage?: string): string | undefined {
  if (readSource(file, bytes, codePage).unread !== "code") return undefined;
  if (namesItsCodePage(file, bytes)) return undefined;
  const lines = withPlainComments(file, bytes).toString("latin1").split("\n");
  const isBad = (line: string): boolean =>
    line.includes("\0") || !isUtf8(Buffer.from(line, "latin1"));
  const line = Math.max(0, lines.findIndex(isBad)) + 1;
  return `${file}:${line}: this line is not UTF-8 text, so its letters are unknown; save the file as UTF-8, or ${NAME_THE_CODE_PAGE}`;
}

/** A source as compilers and interpreters want it. */
export function asUtf8(file: string, bytes: Uint8Array, codePage?: string): Uint8Array {
  const isReadable = (isUtf8(bytes) && !bytes.includes(0)) || namesItsCodePage(file, bytes);
  return isReadable ? bytes : Buffer.from(readSource(file, bytes, codePage).text);
}
