import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { reasonOf } from "@games/core/text";
import type { ProgressStore } from "@games/table";
import { dataFolder } from "./folders.js";
import { writeAtomically } from "./write.js";

export function progressFile(): ProgressStore {
  const file = path.join(dataFolder(), "practice.json");
  return {
    name: file,
    read: () => (existsSync(file) ? readFileSync(file, "utf8") : undefined),
    write(text) {
      try {
        writeAtomically(file, text);
        return undefined;
      } catch (error) {
        return `Your progress was not saved: ${reasonOf(error)}.`;
      }
    },
  };
}
