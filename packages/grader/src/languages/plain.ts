/** Turns an entry of the table in `plain-languages.ts` into a `Language`. */
import { cpSync, existsSync, mkdirSync } from "node:fs";
import path from "node:path";
import { itemAt } from "@games/core";
import { replaceComments } from "../files/comments.js";
import { baseName, folderOf, type Files } from "../files/files.js";
import { writeFiles } from "../files/folder.js";
import { asUtf8, readSource, roughText } from "../files/source-text.js";
import { fitOf } from "../intake/fit.js";
import { isInBuildFolder, isOwnFile, isSource } from "../intake/kinds.js";
import { error, warning } from "../model/result.js";
import { JUDGE_FOLDER, TEMPORARY_FOLDER, type Launch, type Run } from "../running/launch.js";
import type { Runner } from "../running/runner.js";
import { explainDenials } from "../running/sandbox/denials.js";
import { oncePerGrader, runKnownGood, runTool, toolFailure } from "../running/tools.js";
import { removeScratch } from "../running/workspace.js";
import { bestBy } from "../support/collections.js";
import { JudgeError } from "../support/errors.js";
import { listOf } from "../support/lines.js";
import { LOG_KEPT } from "./compiled.js";
import type { BuildContext, Language, Prepared } from "./language.js";
import { workingFolder } from "./working-folder.js";

export interface Project {
  readonly files: Files;
  /**
   * `entry` is the file that is run as the program. `mains` are all files with a `main` function.
   */
  readonly entry: string;
  readonly mains: readonly string[];
}

export interface SourceList {
  /** What is built. */
  readonly files: readonly string[];
  /** What `{sources}` stands for. */
  readonly words: readonly string[];
  /**
   * A build step to run first, such as one for the project's own library. `commandFor` makes its
   * command from the main build command.
   */
  readonly before?: { readonly words: readonly string[]; commandFor(command: string): string };
}

/**
 * Describes a compiled language. Its commands may use these placeholders:
 * - `{entry}`: the file with the program's `main`.
 * - `{sources}`: that file, and the files without a `main`.
 * - `{binary}`: the file that the build writes.
 * - `{memory}`: the memory limit in MiB.
 */
export interface PlainLanguage {
  readonly name: string;
  readonly extension: RegExp;
  /** Only a file that matches this can be the program. */
  readonly main: RegExp;
  /** A command that prints the version. */
  readonly version: string;
  /** The first of these commands that works is taken, so put the newest standard first. */
  readonly builds: readonly string[];
  /** The default is `{binary}`. */
  readonly run?: string;
  /** A file and its text: a right program that prints "ready". It shows that the tools work. */
  readonly hello: readonly [file: string, text: string];
  readonly environment?: Readonly<Record<string, string>>;
  /** The build runs in the folder of the program's file, and not at the top of the submission. */
  readonly buildsBesideEntry?: boolean;
  /**
   * The memory limit applies to what the program allocates, even if it never uses it. Kattis does
   * the same.
   */
  readonly limitsAddressSpace?: boolean;
  readonly needsShortNames?: boolean;
  /**
   * Gives sets of files to try building, in order. The first set that builds is used. By default
   * there is one set, with all the sources.
   */
  sourceLists?(project: Project): SourceList[];
  /** Changes the program's file before it is built. */
  adaptEntry?(text: string): string;
  /** Changes other files before the build, by their names without a folder. */
  readonly adaptOthers?: ReadonlyMap<string, (text: string) => string>;
  /**
   * Matches the compiler's message about code that needs a newer version of the language. Such code
   * may be right, so it gets no mark instead of a zero.
   */
  readonly needsNewer?: RegExp;
}

const BINARY = `./${JUDGE_FOLDER}/solution${process.platform === "win32" ? ".exe" : ""}`;
const RUNTIME_OVERHEAD_MEGABYTES = 16;

type Values = Readonly<Record<string, readonly string[]>>;

const fillIn = (command: string, values: Values): string[] =>
  command.split(" ").flatMap((word) => values[word] ?? word);

function environmentOf(row: PlainLanguage, { limits }: Runner): Record<string, string> {
  const filled = Object.entries(row.environment ?? {}).map(
    ([name, value]) => [name, value.replace("{memory}", `${limits.memoryMegabytes}`)] as const,
  );
  return Object.fromEntries(filled);
}

/** One solution in a scratch folder, with the folder that it runs in. */
interface Place {
  readonly runner: Runner;
  readonly folder: string;
  readonly subfolder: string;
  readonly entry: string;
}

const buildFolderOf = (row: PlainLanguage, entry: string): string =>
  row.buildsBesideEntry ? folderOf(entry) : "";

function buildLaunch(
  row: PlainLanguage,
  build: string,
  place: Place,
  sources: readonly string[],
): Launch {
  const { runner, folder, entry } = place;
  const subfolder = buildFolderOf(row, entry);
  // With ./ in front, a file name that starts with a dash is not taken for a flag.
  const from = (file: string): string[] => [`./${path.posix.relative(subfolder, file)}`];
  const values = {
    "{entry}": from(entry),
    "{sources}": sources,
    "{binary}": from(place.subfolder + BINARY),
  };
  mkdirSync(path.join(folder, place.subfolder, JUDGE_FOLDER), { recursive: true });
  const environment = environmentOf(row, runner);
  return { command: fillIn(build, values), folder, subfolder, purpose: "build", environment };
}

function runLaunch(row: PlainLanguage, { runner, folder, subfolder, entry }: Place): Launch {
  const megabytes = runner.limits.memoryMegabytes;
  const command = fillIn(row.run ?? "{binary}", {
    "{entry}": [`./${entry.slice(subfolder.length)}`],
    "{binary}": [BINARY],
    "{memory}": [`${megabytes}`],
  });
  const launch = {
    command,
    folder,
    subfolder,
    purpose: "test",
    environment: environmentOf(row, runner),
  } as const;
  if (!row.limitsAddressSpace || process.platform !== "linux") {
    return { ...launch, overheadMegabytes: RUNTIME_OVERHEAD_MEGABYTES };
  }
  const limited = ["sh", "-c", `ulimit -v ${megabytes * 1024}; exec "$@"`, "sh", ...command];
  // With a limited stack size, each new thread reserves a stack of that size, and the memory limit
  // would refuse it. So the stack is unlimited here.
  return { ...launch, command: limited, stackMegabytes: Infinity };
}

interface Toolchain {
  /** The language's build commands, without the first ones if this compiler is too old for them. */
  readonly builds: readonly string[];
  /**
   * The folder with the compiler's cache from the first build. Without it, Go would compile its
   * standard library again for every solution.
   */
  readonly cache: string;
}

async function tryToolchain(row: PlainLanguage, runner: Runner): Promise<Toolchain> {
  const [entry] = row.hello;
  const place = { runner, folder: runner.workspace.create(), subfolder: "", entry };
  const tool = itemAt(row.version.split(" "), 0);
  writeFiles(place.folder, [row.hello]);
  const builds = [...row.builds];
  while (builds[0] !== undefined) {
    const run = await runTool(runner, buildLaunch(row, builds[0], place, [entry]));
    if (run.status === 0) break;
    builds.shift();
    if (builds.length === 0) throw toolFailure(tool, run, runner.wrapper.length > 0);
  }
  const subject = builds.length > 0 ? `what ${tool} builds` : tool;
  await runKnownGood(runner, subject, runLaunch(row, place), /^ready/);
  return { builds, cache: path.join(place.folder, TEMPORARY_FOLDER) };
}

/**
 * Tries each set of files with each build command, and gives the first set that builds. If none
 * does, it gives the first failed run, whose errors are shown to the student.
 */
async function build(
  row: PlainLanguage,
  { builds, cache }: Toolchain,
  place: Place,
  lists: readonly SourceList[],
): Promise<SourceList | Run> {
  const temporary = path.join(place.folder, buildFolderOf(row, place.entry), TEMPORARY_FOLDER);
  if (existsSync(cache)) cpSync(cache, temporary, { recursive: true });
  let firstFailure: Run | undefined;
  for (const list of lists) {
    for (const command of builds) {
      const runBuild = (text: string, words: readonly string[]): Promise<Run> =>
        runTool(place.runner, buildLaunch(row, text, place, words));
      const { before } = list;
      const first = before && (await runBuild(before.commandFor(command), before.words));
      const run = first && first.status !== 0 ? first : await runBuild(command, list.words);
      if (run.status === 0) {
        // Each test gets a copy of the folder, and needs none of this.
        removeScratch(temporary);
        return list;
      }
      if (run.limit) return run;
      firstFailure ??= run;
    }
  }
  return firstFailure ?? itemAt(lists, 0);
}

function findProject(
  row: PlainLanguage,
  files: Files,
  keywords: ReadonlySet<string>,
): Project | undefined {
  const all = [...files].filter(([file]) => isOwnFile(file) && row.extension.test(file));
  const hasMain = ([file, bytes]: [string, Uint8Array]): boolean =>
    row.main.test(replaceComments(file, roughText(bytes), () => ""));
  const mains = all.filter(hasMain);
  const [best] = bestBy(
    mains,
    ([file]) => !isInBuildFolder(file),
    (source) => fitOf(new Map([source]), keywords),
    ([file]) => /(^|\/)main\./i.test(file),
  );
  return best && { files, entry: best[0], mains: mains.map(([file]) => file) };
}

function allSources(row: PlainLanguage, { files, entry, mains }: Project): SourceList {
  const isPart = (file: string): boolean =>
    isOwnFile(file) && row.extension.test(file) && !mains.includes(file);
  const parts = [entry, ...[...files.keys()].filter(isPart)];
  const from = buildFolderOf(row, entry);
  return { files: parts, words: parts.map((file) => `./${path.posix.relative(from, file)}`) };
}

async function prepare(
  row: PlainLanguage,
  toolchain: Toolchain,
  files: Files,
  { runner, keywords, encoding }: BuildContext,
  folder: string,
): Promise<Prepared> {
  const project = findProject(row, files, keywords);
  if (!project) {
    return {
      verdict: "compile-error",
      findings: [error(`no ${row.name} file has a main function`)],
    };
  }
  const { entry, mains } = project;
  const unused = mains.filter((file) => file !== entry);
  const findings =
    unused.length > 0
      ? [warning(`${entry} fits this problem best; not run: ${listOf(unused)}`)]
      : [];

  const converted = [...files].map(([file, bytes]) => {
    const adapt = row.adaptOthers?.get(baseName(file));
    if (adapt) return [file, adapt(roughText(bytes))] as const;
    if (file !== entry) {
      return [file, isSource(file) ? asUtf8(file, bytes, encoding) : bytes] as const;
    }
    const { text } = readSource(file, bytes, encoding);
    return [file, row.adaptEntry?.(text) ?? text] as const;
  });
  writeFiles(folder, converted);
  const place = { runner, folder, subfolder: workingFolder(files, entry), entry };
  const built = await build(
    row,
    toolchain,
    place,
    row.sourceLists?.(project) ?? [allSources(row, project)],
  );
  if ("status" in built) {
    const log = built.stderr.replace(/^\.\//gm, "").trim().slice(0, LOG_KEPT);
    if (row.needsNewer?.test(built.stderr)) {
      throw new JudgeError(
        `${entry} may need a newer ${row.name} than this machine's; install one\n${log}`,
      );
    }
    const failure = error(log || "the compiler ran into a limit");
    return {
      verdict: "compile-error",
      findings: [failure, ...explainDenials(built, "the compiler"), ...findings],
    };
  }
  const ran = { language: row.name, entry, through: "main" } as const;
  return { findings, sources: built.files, program: { ...runLaunch(row, place), ran } };
}

export function plainLanguage(row: PlainLanguage): Language {
  const toolchainOf = oncePerGrader((runner) => tryToolchain(row, runner));
  return {
    name: row.name,
    versions: [row.version.split(" ")],
    needsShortNames: row.needsShortNames,
    claims: (file) => row.extension.test(file),
    prepare: async (files, context, scratch) =>
      prepare(row, await toolchainOf(context.runner), files, context, scratch),
  };
}
