import { createHash } from "node:crypto";

const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?`;
const SLASH_COMMENTS = new RegExp(String.raw`(${STRING})|//.*|/\*[^]*?(?:\*/|$)|\s+`, "g");
const HASH_COMMENTS = new RegExp(String.raw`(${STRING})|#.*|\s+`, "g");

/** Equal for two submissions that differ only in comments, spacing and their files' names. */
export function fingerprintOf(sources: ReadonlyMap<string, string>): string | undefined {
  const codes = [...sources].map(([name, text]) =>
    text.replace(/\.(py|rb|sh|pl)$/i.test(name) ? HASH_COMMENTS : SLASH_COMMENTS, "$1"),
  );
  const code = codes
    .filter((each) => each !== "")
    .sort()
    .join("\0");
  return code === "" ? undefined : createHash("sha256").update(code).digest("base64");
}
