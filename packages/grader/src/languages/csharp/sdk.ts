/**
 * The machine's .NET SDK. Its C# compiler is called directly, against the installed runtime:
 * `dotnet build` would download the framework that a project targets, and run the project's tasks.
 */
import { readdirSync } from "node:fs";
import path from "node:path";
import { baseName, MIB, type Files } from "../../files/files.js";
import { writeFiles } from "../../files/folder.js";
import { readFiles } from "../../files/read.js";
import { JUDGE_FOLDER, type Launch } from "../../running/launch.js";
import type { Runner } from "../../running/runner.js";
import {
  ANY_OUTPUT,
  oncePerGrader,
  runKnownGood,
  runTool,
  toolFailure,
} from "../../running/tools.js";
import { JudgeError } from "../../support/errors.js";
import { ERRORS_SHOWN, writeNumbered, type Compilation, type CompileError } from "../compiled.js";
import DRIVER from "./Driver.cs";
import type { CSharpSource } from "./project.js";

const RUNTIME_OVERHEAD_MEGABYTES = 96;
const MANAGED_LIBRARY =
  /^(System|Microsoft\.(CSharp|VisualBasic)|netstandard|mscorlib)(?!.*\.Native\.).*\.dll$/;

/** These lie beside the `dotnet` program. */
const INSTALLED_FOLDERS = ["dotnet", "host", "sdk", "shared"];

export interface Sdk {
  readonly major: number;
  readonly compiler: string;
  readonly runtimeVersion: string;
  readonly libraries: readonly string[];
  /** What .NET reads as it runs. */
  readonly folders: readonly string[];
}

/** The lines of `dotnet --list-…` are a version and a folder, oldest first. */
async function listInstalled(
  runner: Runner,
  flag: string,
  line: RegExp,
): Promise<{ version: string; folder: string }[]> {
  const output = await runner.workspace.lend((folder) =>
    runKnownGood(
      runner,
      "dotnet",
      { command: ["dotnet", flag], folder, purpose: "build", role: "question" },
      ANY_OUTPUT,
    ),
  );
  return [...output.matchAll(line)].map(([, version = "", parent = ""]) => ({
    version,
    folder: path.join(parent, version),
  }));
}

export const findSdk = oncePerGrader(async (runner): Promise<Sdk> => {
  const sdks = await listInstalled(runner, "--list-sdks", /^(\d\S*) \[(.*)\]/gm);
  const runtimes = await listInstalled(
    runner,
    "--list-runtimes",
    /^Microsoft\.NETCore\.App (\S+) \[(.*)\]/gm,
  );
  const sdk = sdks.at(-1);
  const major = parseInt(sdk?.version ?? "");
  const runtime =
    runtimes.findLast(({ version }) => parseInt(version) === major) ?? runtimes.at(-1);
  if (!sdk || !runtime) {
    throw new JudgeError("cannot build C#: dotnet has no SDK; install the .NET SDK");
  }
  const names = readdirSync(runtime.folder).filter((name) => MANAGED_LIBRARY.test(name));
  return {
    major,
    compiler: path.join(sdk.folder, "Roslyn", "bincore", "csc.dll"),
    runtimeVersion: runtime.version,
    folders: INSTALLED_FOLDERS.map((name) => path.join(sdk.folder, "..", "..", name)),
    libraries: names.map((name) => path.join(runtime.folder, name)),
  };
});

/** As in `3/Card.cs(12,5): error CS1002: ; expected`. One about the whole program has no place. */
const ERROR_LINE = /^(?:(\d+)[\\/][^(\n]*\((\d+),\d+\): )?error (CS\d+: .*)/gm;

function parseErrors(log: string, sources: readonly CSharpSource[]): CompileError[] {
  return [...log.matchAll(ERROR_LINE)].slice(0, ERRORS_SHOWN).map(([, index, line, text = ""]) => {
    const file = sources[Number(index)]?.file ?? "";
    return { file, message: file === "" ? text : `${file}:${line}: ${text}` };
  });
}

const COMPILER_OPTIONS = [
  "-nologo",
  "-nostdlib",
  "-warn:0",
  "-unsafe",
  "-optimize",
  "-define:ONLINE_JUDGE",
  // Sources and messages are in UTF-8.
  "-codepage:65001",
  "-utf8output",
  // Stack traces have line numbers.
  "-debug:embedded",
];

export async function compile(
  runner: Runner,
  name: string,
  sources: readonly CSharpSource[],
  flags: readonly string[],
): Promise<Compilation> {
  const sdk = await findSdk(runner);
  return runner.workspace.lend(async (folder) => {
    const list = writeNumbered(
      folder,
      sources.map(({ file, text }) => ({ name: baseName(file), text })),
    );
    const settings = [
      ...COMPILER_OPTIONS,
      `-out:${name}`,
      // Keeps the scratch folder's name out of stack traces.
      ...sources.map((_, at) => `-pathmap:"${path.join(folder, `${at}`)}"=.`),
      ...sdk.libraries.map((library) => `-reference:"${library}"`),
    ];
    writeFiles(folder, [["settings.txt", settings.join("\n")]]);
    const command = ["dotnet", sdk.compiler, "-noconfig", "@settings.txt", ...flags, list];
    const environment = { DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1", DOTNET_TieredPGO: "0" };
    const run = await runTool(runner, {
      command,
      folder,
      purpose: "build",
      role: "compiler",
      toolchain: sdk.folders,
      environment,
    });
    if (run.status === 0) return { output: await readFiles(path.join(folder, name), () => true) };
    const errors = parseErrors(run.stdout, sources);
    if (errors.length === 0) throw toolFailure("the C# compiler", run);
    return { errors };
  });
}

export const DRIVER_ASSEMBLY = "Driver.dll";

export function dotnetLaunch(
  sdk: Sdk,
  assembly: string,
  args: readonly string[],
): Omit<Launch, "folder"> {
  const settings = `${JUDGE_FOLDER}/runtimeconfig.json`;
  const command = [
    "dotnet",
    "exec",
    "--runtimeconfig",
    settings,
    `${JUDGE_FOLDER}/${assembly}`,
    ...args,
  ];
  return {
    command,
    purpose: "test",
    toolchain: sdk.folders,
    overheadMegabytes: RUNTIME_OVERHEAD_MEGABYTES,
  };
}

function runtimeConfig(runner: Runner, sdk: Sdk, hasIcu: boolean): Uint8Array {
  const framework = { name: "Microsoft.NETCore.App", version: sdk.runtimeVersion };
  const configProperties = {
    "System.GC.Concurrent": false,
    "System.GC.HeapHardLimit": runner.limits.memoryMegabytes * MIB,
    "System.Globalization.Invariant": !hasIcu,
    "System.Globalization.PredefinedCulturesOnly": false,
  };
  return Buffer.from(JSON.stringify({ runtimeOptions: { framework, configProperties } }));
}

/**
 * Builds the driver once, and gives its files. It is also run once, to check that the SDK works.
 */
export const driverFiles = oncePerGrader(async (runner): Promise<Files> => {
  const sdk = await findSdk(runner);
  const compiled = await compile(
    runner,
    DRIVER_ASSEMBLY,
    [{ file: "Driver.cs", text: DRIVER }],
    ["-target:exe"],
  );
  if ("errors" in compiled) {
    throw new JudgeError(
      `cannot build C#: the compiler fails on a program that is right (${compiled.errors[0]?.message})`,
    );
  }
  const tryWith = (hasIcu: boolean): Promise<Files> =>
    runner.workspace.lend(async (folder) => {
      const files = new Map([
        ...compiled.output,
        ["runtimeconfig.json", runtimeConfig(runner, sdk, hasIcu)],
      ]);
      writeFiles(path.join(folder, JUDGE_FOLDER), files);
      await runKnownGood(
        runner,
        "dotnet",
        { ...dotnetLaunch(sdk, DRIVER_ASSEMBLY, ["ready"]), folder },
        /^ready/,
      );
      return files;
    });
  // .NET uses the ICU library to sort text, and does not start if ICU is missing. So try with ICU
  // first, and then with ICU switched off.
  return tryWith(true).catch(() => tryWith(false));
});
