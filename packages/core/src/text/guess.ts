import { TextInputError } from "./line-decoder.js";
import { sniff } from "./sniff.js";

const BYTES_JUDGED = 65_536;
/** Both code pages have their letters from here on. */
const FIRST_LETTER = 0xc0;

/** A Cyrillic word is all high bytes, while an accented letter mostly stands between plain ones. */
function looksCyrillic(bytes: Uint8Array): boolean {
  const start = bytes.findIndex((byte) => byte >= FIRST_LETTER);
  let letters = 0;
  let inRuns = 0;
  let run = 0;
  for (const byte of bytes.subarray(start, start + BYTES_JUDGED)) {
    run = byte >= FIRST_LETTER ? run + 1 : 0;
    if (run >= 1) letters++;
    if (run >= 3) inRuns++;
  }
  return inRuns > letters / 4;
}

function decodeUnmarked(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const decoder = new TextDecoder(looksCyrillic(bytes) ? "windows-1251" : "windows-1252");
    // Some Node releases read Windows-1252 as Latin-1, except when streaming.
    return decoder.decode(bytes, { stream: true });
  }
}

/**
 * A whole file as text, for formats in which a wrong guess spoils no more than a name: UTF-8, UTF-16,
 * or else Windows-1252 or 1251. Throws a {@link TextInputError} for a file that is not text.
 */
export function guessText(bytes: Uint8Array): string {
  const found = sniff(bytes, true);
  if (found && "refusal" in found) throw new TextInputError("not-text", found.refusal);
  const encoding = found?.encoding;
  const text =
    encoding === undefined ? decodeUnmarked(bytes) : new TextDecoder(encoding).decode(bytes);
  if (text.includes("\0")) {
    throw new TextInputError("not-text", "it is binary, or mixes UTF-16 with another encoding");
  }
  return text;
}
