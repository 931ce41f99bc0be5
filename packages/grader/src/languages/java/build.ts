/** Compiling a solution, without letting a file that no test needs spoil the rest. */
import type { Files } from "../../files/files.js";
import { error, uploadWarning, type Finding } from "../../model/result.js";
import type { Runner } from "../../running/runner.js";
import { ProblemError } from "../../support/errors.js";
import type { CompileError } from "../compiled.js";
import { GIVEN_FOLDER } from "../given.js";
import { Dependencies } from "./dependencies.js";
import { librariesIn } from "./install.js";
import { compile } from "./javac.js";
import type { Plan } from "./plan.js";
import type { JavaSource } from "./scan.js";
import { UNIT_FOLDER } from "./unit-scan.js";

export interface Build {
  /** Absent when a source that is needed does not compile. */
  readonly classes?: Files;
  readonly compiled: readonly JavaSource[];
  readonly findings: readonly Finding[];
}

/**
 * Compiler errors that are inside the file itself, such as a missing semicolon. A student's classes
 * can neither cause nor fix them.
 */
const SELF_CONTAINED =
  /^[^\n]*:\d+: (\S+( or \S+)* expected|illegal |reached end of file|unclosed |not a statement|class, interface|package (org|junit|com)\.\S+ does not exist)/;

/**
 * Throws for a syntax error in a file that came with the problem, so that no student pays for it.
 */
export function refuseProblemsOwnErrors(errors: readonly CompileError[]): void {
  const own = errors.find(
    ({ file, message }) =>
      [GIVEN_FOLDER, UNIT_FOLDER].some((folder) => file.startsWith(folder)) &&
      SELF_CONTAINED.test(message),
  );
  if (own) throw new ProblemError(`the problem's own ${own.message}`);
}

export async function build(
  { sources, essentials }: Plan,
  files: Files,
  runner: Runner,
): Promise<Build> {
  const jars = [...librariesIn(files).values()];
  const dependencies = new Dependencies(sources);
  const needed = essentials.length > 0 ? dependencies.closure(essentials) : new Set(sources);
  const findings: Finding[] = [];
  let compiled = sources;
  for (let attempt = 0; ; attempt++) {
    const result = await compile(runner, compiled, jars);
    if ("output" in result) return { classes: result.output, compiled, findings };
    refuseProblemsOwnErrors(result.errors);
    const broken = compiled.filter(({ file }) => result.errors.some((each) => each.file === file));
    if (broken.some((source) => needed.has(source))) {
      return { compiled, findings: result.errors.map(({ message }) => error(message)) };
    }
    for (const { file } of broken) {
      const first = result.errors.find((each) => each.file === file);
      findings.push(
        uploadWarning(
          `left out ${file}, which does not compile; the online judge compiles every file, so fix it or delete it\n${first?.message}`,
          `left out ${file}, which does not compile\n${first?.message}`,
        ),
      );
    }
    // After the first failure, drop the broken files and those that use them. The compiler shows
    // only its first errors, so after a second failure keep only the files that are needed.
    compiled = attempt === 0 ? dependencies.without(compiled, broken) : [...needed];
  }
}
