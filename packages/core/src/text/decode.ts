/** The one place where bytes become text. The encoding is never guessed from the letters. */
// In a browser this is the built-in decoder. Node's own reads Windows-1252 as Latin-1 in some
// releases.
import { TextDecoder } from "@exodus/bytes/encoding-browser.js";
import { quote } from "./characters.js";
import { sniff } from "./sniff.js";
import { TextInputError } from "./text-input-error.js";

/**
 * The standard name of an encoding, such as "windows-1251" for "cp1251". Throws a
 * {@link TextInputError} for a name that is unknown.
 */
export function encodingName(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new TextInputError(
      "unknown-encoding",
      `unknown encoding ${quote(label)}; the names look like windows-1250, ibm866 or shift_jis`,
    );
  }
}

/** Undefined if the bytes are not valid in this encoding. */
export function decodeAs(bytes: Uint8Array, encoding: string): string | undefined {
  const decoder = new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  try {
    return decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

/**
 * A whole file as text. A byte order mark decides first. Without one the file is UTF-8, or else in
 * the code page that is named. Undefined if none of these fits: {@link whyNotText} then says why.
 */
export function decodeText(bytes: Uint8Array, codePage?: string): string | undefined {
  const start = sniff(bytes, true);
  if (!start || "refusal" in start) return undefined;
  const encodings = start.encoding === undefined ? ["utf-8", codePage] : [start.encoding];
  for (const encoding of encodings) {
    if (encoding === undefined) continue;
    const text = decodeAs(bytes.subarray(start.skip), encodingName(encoding));
    if (text !== undefined && !text.includes("\0")) return text;
  }
  return undefined;
}

/**
 * Says why {@link decodeText} could not read a file, and what to do. `otherCure` is added as a
 * second fix for a file that is not UTF-8, such as "name its code page with --encoding".
 */
export function whyNotText(bytes: Uint8Array, otherCure?: string): string {
  const start = sniff(bytes, true);
  if (start && "refusal" in start) return start.refusal;
  if (start?.encoding !== undefined) {
    return `it starts as ${start.encoding.toUpperCase()} text, but is cut short or mixed with other bytes; save it again as UTF-8`;
  }
  if (bytes.includes(0)) return "it holds a NUL byte, so it is binary or mixes two encodings";
  return `it is not UTF-8 text; save it as UTF-8${otherCure === undefined ? "" : `, or ${otherCure}`}`;
}
