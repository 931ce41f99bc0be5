/** What the languages that run straight from their source have in common. */
import path from "node:path";
import { baseName, type Files } from "../files/files.js";
import { writeFiles } from "../files/folder.js";
import { asUtf8, readSource } from "../files/source-text.js";
import { isSource } from "../intake/kinds.js";
import { error, unmet, uploadWarning, warning, type Finding } from "../model/result.js";
import type { Launch } from "../running/launch.js";
import type { Runner } from "../running/runner.js";
import { runTool } from "../running/tools.js";
import { warmProcess } from "../running/warm.js";
import { bestBy } from "../support/collections.js";
import { listOf } from "../support/lines.js";
import type { BuildContext, Language, Prepared } from "./language.js";
import { findEntries, type EntryRules } from "./script-entry.js";
import type { ScriptFramework } from "./script-unit.js";
import { workingFolder } from "./working-folder.js";

/** For a language in which the grader can call a solution's functions. */
export interface FunctionCalling {
  /**
   * The path of a helper script. It loads the file given as its argument, reads one call from each
   * line of input, and prints the result.
   */
  readonly caller: string;
  readonly helpers: Readonly<Record<string, string>>;
  defines(text: string, name: string): boolean;
}

export interface ScriptLanguage extends EntryRules {
  readonly name: string;
  readonly extension: RegExp;
  readonly versions: Language["versions"];
  readonly usualEntry: string;
  readonly overheadMegabytes: number;
  /** The command that runs a file given after it. It is known to work. */
  interpreter(runner: Runner): Promise<Required<Pick<Launch, "command" | "toolchain">>>;
  /** The interpreter's arguments that parse a file given after them, and run none of it. */
  readonly syntaxCheck: readonly string[];
  /** For a program that cannot simply be given to the interpreter by its path. */
  argumentsFor?(file: string, files: Files, cwd: string): readonly string[] | undefined;
  /** See `Program.deep`. */
  readonly firstStackMegabytes: number;
  /** What a run needs for a stack of this size: the interpreter's flags, and its environment. */
  stackOf(megabytes: number): { flags?: readonly string[]; environment?: Launch["environment"] };
  /** Files of the grader's own, for the working folder. */
  readonly helpers?: Readonly<Record<string, string>>;
  /**
   * The path of a helper script that stays open and runs the file given as its argument many times.
   * See `warmProcess`.
   */
  readonly warmRunner?: string;
  readonly functions?: FunctionCalling;
  readonly unitTests?: ScriptFramework;
  advise?(file: string, text: string): Finding[];
}

/**
 * The system's stack is this much larger than the interpreter's own limit. So the interpreter
 * notices an overflow first, and gives a clear error instead of crashing.
 */
const STACK_MARGIN_MEGABYTES = 4;

/** The interpreter's message, without the trace of its own workings. */
const syntaxMessage = (stderr: string): string => stderr.replace(/\n +at [^]*/, "").trim();

async function prepareScript(
  language: ScriptLanguage,
  files: Files,
  context: BuildContext,
  scratch: string,
): Promise<Prepared> {
  const { problem, runner, encoding } = context;
  const { command: interpreter, toolchain } = await language.interpreter(runner);
  const sources = [...files].filter(([file]) => isSource(file) && language.extension.test(file));
  const texts = new Map(
    sources.map(([file, bytes]) => [file, readSource(file, bytes, encoding).text]),
  );
  const calling = problem.functions && language.functions;
  const definedIn = ([, text]: [string, string]): number =>
    problem.functions?.filter((name) => calling?.defines(text, name)).length ?? 0;
  const entries = findEntries(new Map(bestBy([...texts], definedIn)), files, language, context);
  const [entry = ""] = entries;
  // Several possible programs matter only if there are scripts. Unit tests import what they need.
  if (entries.length > 1 && context.tests.length > 0) {
    const unclear = unmet(
      `it is unclear which file to run: ${listOf(entries)}`,
      `; name one ${language.usualEntry}, and leave other programs out`,
    );
    return { verdict: "structure-error", findings: [unclear] };
  }

  const converted = new Map(sources.map(([file, bytes]) => [file, asUtf8(file, bytes, encoding)]));
  const unreadable = sources
    .filter(([file, bytes]) => converted.get(file) !== bytes)
    .map(([file]) => file);
  writeFiles(scratch, new Map([...files, ...converted]));
  const findings = language.advise?.(entry, texts.get(entry) ?? "") ?? [];
  if (unreadable.length > 0) {
    findings.push(
      uploadWarning(`an online judge will not read ${listOf(unreadable)}; save it as UTF-8`),
    );
  }
  const namesakes = [...texts.keys()].filter(
    (file) => file !== entry && baseName(file) === baseName(entry),
  );
  if (namesakes.length > 0) {
    findings.push(warning(`${entry} fits this problem best; not run: ${listOf(namesakes)}`));
  }

  // Node refuses an extension in capitals, as in MAIN.JS, so a copy is run.
  const runnable = entry.replace(/\.\w+$/, (extension) => extension.toLowerCase());
  if (runnable !== entry) writeFiles(scratch, [[runnable, texts.get(entry) ?? ""]]);
  // With ./ in front, a file name that starts with a dash is not taken for a flag.
  const check = [...interpreter, ...language.syntaxCheck, `./${runnable}`];
  const syntax = await runTool(runner, {
    command: check,
    toolchain,
    folder: scratch,
    purpose: "build",
  });
  if (syntax.status !== 0) {
    return {
      verdict: "compile-error",
      findings: [error(syntaxMessage(syntax.stderr)), ...findings],
    };
  }

  const cwd = workingFolder(files, entry);
  const file = `./${runnable.slice(cwd.length)}`;
  const ownArgs = calling ? undefined : language.argumentsFor?.(entry, files, cwd);
  const args = ownArgs ?? (calling ? [calling.caller, file] : [file]);
  writeFiles(path.join(scratch, cwd), Object.entries({ ...language.helpers, ...calling?.helpers }));
  const withStack = (megabytes: number): Launch => {
    const { flags = [], environment } = language.stackOf(megabytes);
    return {
      command: [...interpreter, ...flags, ...args],
      environment,
      toolchain,
      folder: scratch,
      subfolder: cwd,
      purpose: "test",
      overheadMegabytes: language.overheadMegabytes,
      stackMegabytes: megabytes + STACK_MARGIN_MEGABYTES,
    };
  };
  const { memoryMegabytes } = runner.limits;
  const first = withStack(Math.min(language.firstStackMegabytes, memoryMegabytes / 4));
  const ran = { language: language.name, entry, through: "main" } as const;
  const program = { ...first, deep: withStack(memoryMegabytes), ran };
  const hasUnitTests = context.unitTests?.language === language.name;
  const built = {
    sources: texts,
    scratch,
    ran,
    interpreter,
    toolchain,
    overheadMegabytes: language.overheadMegabytes,
  };
  const unit = hasUnitTests
    ? await language.unitTests?.suiteFor(built, context.unitTests, context)
    : undefined;
  const { warmRunner } = language;
  // Only references use the warm process. It does not have the problem's limits, so it must never
  // decide a student's mark.
  if (!context.isReference || warmRunner === undefined || ownArgs) {
    return { findings, program, unit };
  }
  const { run, restart } = warmProcess(runner, {
    ...first,
    command: [...interpreter, warmRunner, ...args],
  });
  return { findings, unit, program: { ...program, runWarm: (input) => run([], input), restart } };
}

export function scriptLanguage(language: ScriptLanguage): Language {
  return {
    name: language.name,
    versions: language.versions,
    claims: (file) => language.extension.test(file),
    callsFunctions: language.functions !== undefined,
    unitTests: language.unitTests,
    prepare: (files, context, scratch) => prepareScript(language, files, context, scratch),
  };
}
