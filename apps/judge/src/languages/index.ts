import { chmod } from "node:fs/promises";
import path from "node:path";
import { writeFiles } from "../files/read.js";
import { error } from "../model/result.js";
import { prepareJava } from "./java/prepare.js";
import { prepareScript, SCRIPT_LANGUAGES } from "./scripts.js";
import type { Prepared, Submission, BuildContext } from "./language.js";

function shell(command: string): string[] {
  return process.platform === "win32"
    ? ["cmd.exe", "/d", "/s", "/c", `"${command}"`]
    : ["sh", "-c", command];
}

/** Makes a submission runnable inside the scratch folder, or says why it is not. */
export async function prepare(
  { files, command }: Submission,
  context: BuildContext,
): Promise<Prepared> {
  const names = [...(files?.keys() ?? [])];
  if (command !== undefined) {
    await writeFiles(context.scratch, files ?? []);
    // The command may name any of them as the program.
    for (const name of names) await chmod(path.join(context.scratch, name), 0o755);
    return {
      findings: [],
      solution: {
        launch: { command: shell(command), cwd: files ? context.scratch : process.cwd() },
      },
    };
  }
  if (files && names.some((name) => name.endsWith(".java"))) return prepareJava(files, context);
  const language = SCRIPT_LANGUAGES.find(({ extension }) =>
    names.some((name) => extension.test(name)),
  );
  if (files && language) return prepareScript(files, language, context);
  return {
    verdict: "compile-error",
    findings: [
      error(
        "there is no Java, Python or JavaScript source here; for another language, give its command with --cmd",
      ),
    ],
  };
}
