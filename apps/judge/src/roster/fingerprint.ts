import { createHash } from "node:crypto";
import { replaceComments } from "../files/comments.js";
import type { Files } from "../files/files.js";
import { readSource } from "../files/source-text.js";

/** Spaces inside a string are kept, since they change what a program prints. */
const SPACING = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?)|\s+/g;

/** Equal for two submissions that differ only in comments, spacing and their files' names. */
export function fingerprintOf(sources: Files): string | undefined {
  const codes = [...sources].map(([name, bytes]) =>
    replaceComments(name, readSource(name, bytes).text, () => "").replace(SPACING, "$1"),
  );
  const code = codes
    .filter((each) => each !== "")
    .sort()
    .join("\0");
  return code === "" ? undefined : createHash("sha256").update(code).digest("base64");
}
