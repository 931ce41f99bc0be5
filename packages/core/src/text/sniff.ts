/** What the first bytes of a file say about it. */

export type Sniffed =
  { readonly encoding: string | undefined; readonly skip: number } | { readonly refusal: string };

const notText = (what: string): Sniffed => ({
  refusal: `this is ${what}, not plain text; save it as plain text in UTF-8`,
});
const UTF_32: Sniffed = { refusal: "this is UTF-32, which is not read; save it as UTF-8" };

// How each kind of file starts. Each character is one byte, and "?" is any byte but 0. The first
// match wins.
const SIGNATURES: readonly (readonly [string, Sniffed])[] = [
  ["\xef\xbb\xbf", { encoding: "utf-8", skip: 3 }],
  ["\xff\xfe\0\0", UTF_32],
  ["\0\0\xfe\xff", UTF_32],
  ["\xff\xfe", { encoding: "utf-16le", skip: 2 }],
  ["\xfe\xff", { encoding: "utf-16be", skip: 2 }],
  ["?\0", { encoding: "utf-16le", skip: 0 }],
  ["\0?", { encoding: "utf-16be", skip: 0 }],
  ["{\\rtf", notText("an RTF document")],
  ["%PDF-", notText("a PDF document")],
  ["PK\x03\x04", notText("a zip or an office document")],
  ["\xd0\xcf\x11\xe0", notText("an office document")],
  ["\x1f\x8b", notText("a gzip file")],
];

/** Reads the first bytes of a file. Returns undefined while more bytes could change the answer. */
export function sniff(head: Uint8Array, ended: boolean): Sniffed | undefined {
  for (const [signature, result] of SIGNATURES) {
    const fitsSoFar = head
      .subarray(0, signature.length)
      .every((byte, at) =>
        signature[at] === "?" ? byte !== 0 : byte === signature.charCodeAt(at),
      );
    if (!fitsSoFar) continue;
    if (head.length >= signature.length) return result;
    if (!ended) return undefined;
  }
  return { encoding: undefined, skip: 0 };
}
