/** C and C++, in which most ICPC problems' own solutions are written. */
import type { Files } from "../files/files.js";
import { writeFiles } from "../files/folder.js";
import { asUtf8, roughText } from "../files/source-text.js";
import { fitOf } from "../intake/fit.js";
import { isInBuildFolder, isSource } from "../intake/kinds.js";
import { error, warning } from "../model/result.js";
import { JUDGE_FOLDER, shell, type Launch } from "../running/launch.js";
import { explainDenials } from "../running/sandbox/denials.js";
import { ANY_OUTPUT, oncePerGrader, runKnownGood, runTool } from "../running/tools.js";
import { bestBy } from "../support/collections.js";
import { listOf } from "../support/lines.js";
import { LOG_KEPT } from "./compiled.js";
import type { BuildContext, Language, Prepared } from "./language.js";
import { workingFolder } from "./working-folder.js";

const EXECUTABLE = `./${JUDGE_FOLDER}/solution${process.platform === "win32" ? ".exe" : ""}`;
const KNOWN_GOOD = '#include <stdio.h>\nint main(void) { puts("ready"); return 0; }\n';
const MAIN_FUNCTION = /\bmain {0,9}\(/;

/** As on Kattis, memory past the limit is refused when it is asked for, and not when it is used. */
function limitedTo(megabytes: number): string[] {
  if (process.platform !== "linux") return [EXECUTABLE];
  return shell(`ulimit -v ${megabytes * 1024}; exec ${EXECUTABLE}`);
}

function nativeLanguage(name: string, compiler: string, extension: RegExp): Language {
  const compiling = (folder: string, sources: readonly string[], target: string): Launch => ({
    // The ./ keeps a file's name from passing for a flag, and -x reads MAIN.C as what it is.
    command: [
      compiler,
      "-O2",
      "-w",
      "-o",
      target,
      "-x",
      name.toLowerCase(),
      ...sources.map((file) => `./${file}`),
      "-lm",
    ],
    folder,
    purpose: "build",
  });

  const checkCompiler = oncePerGrader((runner) =>
    runner.workspace.lend(async (folder) => {
      writeFiles(folder, [["ready.c", KNOWN_GOOD]]);
      await runKnownGood(runner, compiler, compiling(folder, ["ready.c"], EXECUTABLE), ANY_OUTPUT);
      await runKnownGood(
        runner,
        `what ${compiler} builds`,
        { command: [EXECUTABLE], folder, purpose: "test" },
        /^ready/,
      );
    }),
  );

  async function prepare(
    files: Files,
    { runner, keywords, encoding }: BuildContext,
    scratch: string,
  ): Promise<Prepared> {
    await checkCompiler(runner);
    const all = [...files].filter(([file]) => isSource(file) && extension.test(file));
    const sources = bestBy(all, ([file]) => !isInBuildFolder(file));
    const mains = sources.filter(([, bytes]) => MAIN_FUNCTION.test(roughText(bytes)));
    const others = sources.filter((source) => !mains.includes(source));
    const [main] = bestBy(
      mains,
      (source) => fitOf(new Map([source]), keywords),
      ([file]) => /(^|\/)main\./i.test(file),
    );
    if (!main) {
      return { verdict: "compile-error", findings: [error(`no ${name} file has a main function`)] };
    }
    const [entry] = main;
    const unused = mains.filter((other) => other !== main).map(([file]) => file);
    const findings =
      unused.length > 0
        ? [warning(`${entry} fits this problem best; not run: ${listOf(unused)}`)]
        : [];

    const subfolder = workingFolder(files, entry);
    const converted = [...files].map(
      ([file, bytes]) => [file, isSource(file) ? asUtf8(file, bytes, encoding) : bytes] as const,
    );
    writeFiles(scratch, [...converted, [`${subfolder}${JUDGE_FOLDER}/empty`, ""]]);
    const parts = [entry, ...others.map(([file]) => file)];
    const run = await runTool(runner, compiling(scratch, parts, `./${subfolder}${EXECUTABLE}`));
    if (run.status !== 0) {
      const log = run.stderr.replace(/^\.\//gm, "").trim().slice(0, LOG_KEPT);
      return {
        verdict: "compile-error",
        findings: [
          error(log || `${compiler} ran into a limit`),
          ...explainDenials(run, "the compiler"),
          ...findings,
        ],
      };
    }
    const ran = { language: name, entry, through: "main" } as const;
    const command = limitedTo(runner.limits.memoryMegabytes);
    return { findings, program: { command, folder: scratch, subfolder, purpose: "test", ran } };
  }

  return { name, claims: (file) => extension.test(file), prepare };
}

export const c = nativeLanguage("C", "gcc", /\.c$/i);
export const cpp = nativeLanguage("C++", "g++", /\.(cc|cpp|cxx)$/i);
