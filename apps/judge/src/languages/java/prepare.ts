import path from "node:path";
import type { Files } from "../../files/files.js";
import { writeFiles } from "../../files/write.js";
import { error, type Finding } from "../../model/result.js";
import type { Structure } from "../../model/structure.js";
import { JudgeError } from "../../model/judge-error.js";
import { TOOL_LIMITS, type Launch } from "../../running/launch.js";
import { hasFile, type BuildContext, type Language, type Prepared } from "../language.js";
import { toolFailure } from "../../running/tools.js";
import Launcher from "./helpers/Launcher.java";
import Probe from "./helpers/Probe.java";
import { locate } from "./locate.js";
import { probeFindings, probeRequests } from "./probe.js";
import { qualify, readSources, scanSource, type JavaSource } from "./sources.js";

// Short runs are quickest without the optimising compiler. Performance data would litter /tmp.
const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
const UTF_8 = ["file", "stdout", "stderr"].map((stream) => `-D${stream}.encoding=UTF-8`);
const JVM_OVERHEAD_MEGABYTES = 128;
const ERRORS_SHOWN = 10;

/** javac says only that it cannot find a class, even when the submission has it elsewhere. */
function withHint(message: string, sources: readonly JavaSource[]): string {
  const name = /^\s*symbol:\s+class (\S+)/m.exec(message)?.[1] ?? "";
  const home = sources.find((source) => source.package !== "" && source.types.includes(name));
  return home ? `${message}\n  hint: import ${qualify(home.package, name)};` : message;
}

function compileErrors(log: string, sources: readonly JavaSource[]): Finding[] {
  const messages = log
    .replace(
      /^src[\\/](\d+)\.dir[\\/].*?\.java(?=:\d+: )/gm,
      (_, at: string) => sources[Number(at)]?.file ?? "",
    )
    .split(/^(?=.*\.java:\d+: )/m)
    .filter((message) => /^.*\.java:\d+: error: /.test(message))
    .map((message) =>
      message
        .replace(": error: ", ": ")
        .replace(/^(\d+ (error|warning)s?|Note: .*|only showing .*)\r?$/gm, "")
        .trimEnd(),
    )
    .map((message) => withHint(message, sources));
  return (
    messages.length > 0 ? messages : [`javac failed: ${log.trim() || "it ran into a limit"}`]
  ).map(error);
}

/** Each file gets a folder of its own: the submission's paths may clash, or not suit this machine. */
async function compile(
  sources: readonly JavaSource[],
  { scratch, runner }: BuildContext,
): Promise<Finding[]> {
  const copies = sources.map(
    ({ file, text }, at) =>
      [`src/${at}.dir/${path.posix.basename(file).replace(/[^\w$.-]/g, "_")}`, text] as const,
  );
  writeFiles(scratch, [
    ...copies,
    ["sources.txt", copies.map(([file]) => file).join("\n")],
    ["classes/empty", ""],
  ]);
  const flags = [...QUICK_START, "-Duser.language=en", ...UTF_8].map((flag) => `-J${flag}`);
  const command = [
    "javac",
    ...flags,
    "-encoding",
    "UTF-8",
    "-proc:none",
    "-nowarn",
    "-Xmaxerrs",
    `${ERRORS_SHOWN}`,
    "-cp",
    "classes",
    "-d",
    "classes",
    "@sources.txt",
  ];
  const run = await runner.run({ command, folder: scratch, purpose: "build", trusted: true }, "", {
    limits: TOOL_LIMITS,
  });
  if (run.status !== 0 && run.status !== 1) throw toolFailure("javac", run);
  return run.status === 0 ? [] : compileErrors(run.stderr, sources);
}

const NO_STRUCTURE: Structure = {
  entry: { name: "Main", package: "" },
  classes: [],
  guards: [],
  privateFields: "warning",
};

async function prepareJava(files: Files, context: BuildContext): Promise<Prepared> {
  const { scratch, runner, structure = NO_STRUCTURE } = context;
  const read = readSources(files);
  const { classes, mainClass, supplied, ...located } = locate(read.sources, structure);
  const findings = [...located.findings, ...read.findings];

  const helpers = Object.entries(structure.tricklesInput ? { Probe, Launcher } : { Probe }).map(
    ([name, text]) => scanSource(`${name}.java`, text),
  );
  const errors = await compile([...read.sources, ...supplied, ...helpers], context);
  if (errors.length > 0) {
    // A solution to another problem lacks what the grader would supply, so that is said first.
    const ordered = classes.size > 0 ? [...errors, ...findings] : [...findings, ...errors];
    return { verdict: "compile-error", findings: ordered };
  }

  const java = (...args: string[]): Launch => ({
    command: [
      "java",
      ...QUICK_START,
      ...UTF_8,
      `-Xmx${runner.limits.memoryMegabytes}m`,
      "-cp",
      "classes",
      ...args,
    ],
    folder: scratch,
    purpose: "test",
    overheadMegabytes: JVM_OVERHEAD_MEGABYTES,
  });
  const probeLimits = {
    ...runner.limits,
    seconds: Math.max(5, runner.limits.seconds),
    outputMegabytes: 16,
  };
  const probe = await runner.run(
    java("gamesjudge.Probe", "classes"),
    probeRequests(structure, classes),
    { limits: probeLimits },
  );
  // Classes are described before any of their code runs, so silence is the machine's fault.
  if (probe.stdout === "" && probe.status !== 0)
    throw new JudgeError(`cannot run java: ${probe.stderr.trim() || "it ran into a limit"}`);
  findings.push(...probeFindings(structure, classes, probe.stdout));

  if (mainClass === undefined) return { verdict: "structure-error", findings };
  return {
    findings,
    solution: structure.tricklesInput ? java("gamesjudge.Launcher", mainClass) : java(mainClass),
  };
}

export const java: Language = {
  id: "java",
  claims: (submission) => hasFile(submission, /\.java$/),
  prepare: ({ files = new Map() }, context) => prepareJava(files, context),
};
