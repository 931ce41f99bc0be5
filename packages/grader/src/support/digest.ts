import { createHash } from "node:crypto";

/**
 * A SHA-256 hash of some values, to tell later whether they have changed. The contents of maps and
 * byte arrays are included. Functions are ignored.
 */
export function digestOf(...values: unknown[]): string {
  const hash = (data: string | Uint8Array): string =>
    createHash("sha256").update(data).digest("hex");
  // A Buffer has been turned into JSON by the time a replacer sees it, so the original is looked
  // up.
  function replacer(this: Record<string, unknown>, key: string, value: unknown): unknown {
    const original = this[key];
    if (original instanceof Uint8Array) return hash(original);
    if (!(original instanceof Map)) return value;
    return [...original].map(([name, item]: unknown[]) => [
      name,
      item instanceof Uint8Array ? hash(item) : item,
    ]);
  }
  return hash(JSON.stringify(values, replacer));
}
