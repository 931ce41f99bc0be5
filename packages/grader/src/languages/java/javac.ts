/** Compiling Java, and reading the compiler's errors. */
import path from "node:path";
import { writeFiles } from "../../files/folder.js";
import { readFiles } from "../../files/read.js";
import { TOOL_LIMITS, type Run } from "../../running/launch.js";
import type { Runner } from "../../running/runner.js";
import { decodeFields, encodeFields, Service } from "../../running/service.js";
import { oncePerGrader, runTool, toolFailure } from "../../running/tools.js";
import { checkRoom } from "../../running/workspace.js";
import { ERRORS_SHOWN, writeNumbered, type Compilation, type CompileError } from "../compiled.js";
import CompileService from "./helpers/CompileService.java";
import { JVM_FLAGS, QUICK_START } from "./jdk.js";
import { qualify, type JavaSource } from "./scan.js";

/**
 * Adds a hint about a missing import. javac says only that it cannot find a class, even when the
 * submission has that class in another package.
 */
function withHint(message: string, sources: readonly JavaSource[]): string {
  const name = /^ *symbol: +class (\S+)/m.exec(message)?.[1] ?? "";
  const declaring = sources.find((source) => source.package !== "" && source.types.includes(name));
  return declaring ? `${message}\n  hint: import ${qualify(declaring.package, name)};` : message;
}

const ERROR_START = /^(\d+)[\\/][^\\/:]+:(\d+): error: (.*)/;
const NOT_ABOUT_AN_ERROR = /^(\d+ (error|warning)s?$|Note: |only showing |\S+:\d+: warning: )/;

function parseErrors(log: string, sources: readonly JavaSource[]): CompileError[] {
  const errors: { file: string; lines: string[] }[] = [];
  let current: string[] | undefined;
  for (const line of log.split(/\r?\n/)) {
    const [, index, lineNumber, text] = ERROR_START.exec(line) ?? [];
    const file = sources[Number(index)]?.file;
    if (file !== undefined) {
      current = [`${file}:${lineNumber}: ${text}`];
      errors.push({ file, lines: current });
    } else if (NOT_ABOUT_AN_ERROR.test(line)) {
      current = undefined;
    } else {
      current?.push(line);
    }
  }
  return errors.map(({ file, lines }) => ({
    file,
    message: withHint(lines.join("\n").trimEnd(), sources),
  }));
}

const COMPILER_OPTIONS = [
  ...["-g", "-proc:none", "-nowarn", "-Xmaxerrs", `${ERRORS_SHOWN}`],
  // The usual way of joining strings costs every run a tenth of a second to set up.
  "-XDstringConcat=inline",
];

/** A compiler that stays running. It runs no student's code, so all share it. It needs Java 11. */
const warmCompiler = oncePerGrader((runner) => {
  const folder = runner.workspace.create();
  writeFiles(folder, [["CompileService.java", CompileService]]);
  const command = ["java", QUICK_START, ...JVM_FLAGS, "-Xmx1g", "CompileService.java"];
  const service = new Service(runner, { command, folder, purpose: "build", role: "compiler" });
  return Promise.resolve({ service, folder });
});

/** Undefined if the warm compiler crashed or could not start. */
async function compileWarm(
  runner: Runner,
  folder: string,
  jarCount: number,
): Promise<Pick<Run, "status" | "stderr"> | undefined> {
  const { service } = await warmCompiler(runner);
  const answer = await service.ask(
    encodeFields([folder, `${jarCount}`, ...COMPILER_OPTIONS]),
    TOOL_LIMITS.seconds,
  );
  if (answer === undefined) return undefined;
  const [outcome, log = ""] = decodeFields(answer);
  return { status: outcome === "ok" ? 0 : 1, stderr: log.replaceAll(folder + path.sep, "") };
}

export async function compile(
  runner: Runner,
  sources: readonly JavaSource[],
  jars: readonly Uint8Array[] = [],
  compiler: "warm" | "fresh" = "warm",
): Promise<Compilation> {
  // The warm compiler's sandbox shows it only its own folder, so each build goes inside that.
  const parent = compiler === "warm" ? (await warmCompiler(runner)).folder : undefined;
  return runner.workspace.lend(async (folder) => {
    const list = writeNumbered(
      folder,
      sources.map(({ properName, text }) => ({ name: properName, text })),
    );
    writeFiles(folder, [
      ["classes/empty", ""],
      ...jars.map((jar, at) => [`lib/${at}.jar`, jar] as const),
    ]);
    const output = async (): Promise<Compilation> => ({
      output: await readFiles(path.join(folder, "classes"), (name) => name.endsWith(".class")),
    });
    const warm = compiler === "warm" ? await compileWarm(runner, folder, jars.length) : undefined;
    checkRoom(folder);
    if (warm?.status === 0) return output();
    const warmErrors = parseErrors(warm?.stderr ?? "", sources);
    if (warmErrors.length > 0) return { errors: warmErrors };

    // The warm compiler gave no usable answer, or was not asked, so javac itself is run.
    const classPath = ["classes", ...jars.map((_, at) => `lib/${at}.jar`)].join(path.delimiter);
    const flags = [
      ...[QUICK_START, ...JVM_FLAGS].map((flag) => `-J${flag}`),
      "-encoding",
      "UTF-8",
      ...COMPILER_OPTIONS,
    ];
    const command = ["javac", ...flags, "-cp", classPath, "-d", "classes", list];
    const run = await runTool(runner, { command, folder, purpose: "build", role: "compiler" });
    if (run.status === 0) return output();
    const errors = parseErrors(run.stderr, sources);
    if (errors.length === 0) throw toolFailure("javac", run);
    return { errors };
  }, parent);
}
