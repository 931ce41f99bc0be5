/** A whole file as text: UTF-8, or UTF-16 with a byte order mark. Otherwise undefined. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const mark = `${bytes[0] ?? 0} ${bytes[1] ?? 0}`;
  const encoding = { "255 254": "utf-16le", "254 255": "utf-16be" }[mark] ?? "utf-8";
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}
