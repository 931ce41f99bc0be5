/** Kept reviews. The folder can be deleted at any time. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Shelf } from "@games/table";
import { dataFolder } from "./folders.js";
import { writeAtomically } from "./write.js";

function fileOf(key: string): string {
  const name = createHash("sha1").update(key).digest("hex");
  return path.join(dataFolder(), "reviews", `${name}.cache`);
}

export const reviewShelf: Shelf = {
  read(key) {
    try {
      return readFileSync(fileOf(key), "utf8");
    } catch {
      return undefined;
    }
  },
  write(key, text) {
    try {
      writeAtomically(fileOf(key), text);
    } catch {
      // In a read-only folder the game is judged again next time.
    }
  },
};
