import { chmod } from "node:fs/promises";
import path from "node:path";
import { writeFiles } from "../files/write.js";
import { shell } from "../running/launch.js";
import type { Language } from "./language.js";

/** Any language at all, run by the user's own command. */
export const shellCommand: Language = {
  id: "command",
  claims: ({ command }) => command !== undefined,
  async prepare({ files, command = "" }, { scratch }) {
    writeFiles(scratch, files ?? []);
    // The command may name any of them as the program.
    for (const name of files?.keys() ?? []) await chmod(path.join(scratch, name), 0o755);
    const place = files
      ? ({ folder: scratch, purpose: "test" } as const)
      : ({ folder: process.cwd(), purpose: "test in the user's folder" } as const);
    return { findings: [], solution: { command: shell(command), ...place } };
  },
};
