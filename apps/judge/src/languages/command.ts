import { chmod } from "node:fs/promises";
import path from "node:path";
import { writeFiles } from "../files/write.js";
import type { Language } from "./language.js";

function shell(command: string): string[] {
  return process.platform === "win32"
    ? ["cmd.exe", "/d", "/s", "/c", `"${command}"`]
    : ["sh", "-c", command];
}

/** Any language at all, run by the user's own command. */
export const shellCommand: Language = {
  id: "command",
  claims: ({ command }) => command !== undefined,
  async prepare({ files, command = "" }, { scratch }) {
    writeFiles(scratch, files ?? []);
    // The command may name any of them as the program.
    for (const name of files?.keys() ?? []) await chmod(path.join(scratch, name), 0o755);
    const cwd = files ? scratch : process.cwd();
    return { findings: [], solution: { command: shell(command), cwd } };
  },
};
