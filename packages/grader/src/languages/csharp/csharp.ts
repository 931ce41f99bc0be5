import path from "node:path";
import type { Files } from "../../files/files.js";
import { writeFiles } from "../../files/folder.js";
import { error, warning, type Finding, type Through } from "../../model/result.js";
import { JUDGE_FOLDER } from "../../running/launch.js";
import type { Runner } from "../../running/runner.js";
import { dataFiles, type Compilation } from "../compiled.js";
import { driverArguments, findController, noController } from "../driver.js";
import {
  FIRST_STACK_MEGABYTES,
  type BuildContext,
  type Language,
  type Prepared,
  type Program,
} from "../language.js";
import { workingFolder } from "../working-folder.js";
import CALLER from "./Caller.cs";
import { findProject, isCSharp, type CSharpSource, type Project } from "./project.js";
import { compile, dotnetLaunch, DRIVER_ASSEMBLY, driverFiles, findSdk } from "./sdk.js";

const SOLUTION = "Solution.dll";
const FIRST_SDK_WITH_GLOBAL_USINGS = 6;
const MAIN_METHOD = /\bstatic +(async +)?(void|int|Task(<int>)?) +Main *\(/;
/** The compiler's codes for a program with no Main, and with several. */
const NO_ONE_MAIN = /\bCS(5001|0017):/;

const OTHER_VERSION = /lang(uage )?version/i;

interface Build {
  readonly result: Compilation;
  readonly hasMain: boolean;
  readonly findings: readonly Finding[];
}

/**
 * Builds the solution as a program. If the only errors are about Main, builds it as a library
 * instead: the tests call the controller, so they do not need Main.
 */
async function build(
  runner: Runner,
  project: Project,
  controller: CSharpSource | undefined,
): Promise<Build> {
  const { major } = await findSdk(runner);
  const usings = major >= FIRST_SDK_WITH_GLOBAL_USINGS ? project.globalUsings : [];
  const sources = [
    ...project.sources,
    { file: "GlobalUsings.cs", text: usings.map((name) => `global using ${name};`).join("\n") },
    { file: "Caller.cs", text: CALLER },
  ];
  const startup =
    project.startupObject === undefined
      ? []
      : [`-main:${project.startupObject.replace(/[^\p{L}\d_.]/gu, "")}`];
  const compileAs = (
    version: string,
    some: readonly CSharpSource[],
    ...flags: string[]
  ): Promise<Compilation> => compile(runner, SOLUTION, some, [`-langversion:${version}`, ...flags]);
  let version = project.languageVersion;
  let result = await compileAs(version, sources, "-target:exe", ...startup);
  // The SDK may not know that version, or another file of the project may name a later one.
  if ("errors" in result && result.errors.some(({ message }) => OTHER_VERSION.test(message))) {
    version = "latest";
    result = await compileAs(version, sources, "-target:exe", ...startup);
  }
  const asProgram = { result, hasMain: true, findings: [] };
  if ("output" in result || !controller) return asProgram;

  const errors = result.errors.filter(({ message }) => !NO_ONE_MAIN.test(message));
  const broken = sources.filter(({ file }) => errors.some((each) => each.file === file));
  const onlyMainsAreBroken = broken.every(
    (source) => source !== controller && MAIN_METHOD.test(source.text),
  );
  if (!onlyMainsAreBroken) return asProgram;
  const library = await compileAs(
    version,
    sources.filter((source) => !broken.includes(source)),
    "-target:library",
  );
  const advice = warning(
    `the program's own Main cannot be built, which costs nothing here; fix it before the upload\n${result.errors[0]?.message}`,
  );
  return "output" in library || broken.length === 0
    ? { result: library, hasMain: false, findings: [advice] }
    : asProgram;
}

async function prepareProject(
  project: Project,
  files: Files,
  { runner, problem, through }: BuildContext,
  scratch: string,
): Promise<Prepared> {
  const controller =
    through === "main" ? undefined : findController(project.sources, problem.controller);
  if (through === "classes" && !controller) {
    return {
      verdict: "structure-error",
      findings: [
        noController(problem.controller?.className.replace(/Impl$/, "")),
        ...project.findings,
      ],
    };
  }

  // Both run at once. The SDK's check is awaited first, so that its error is the one reported.
  const checking = driverFiles(runner);
  const building = build(runner, project, controller?.source);
  await Promise.allSettled([checking, building]);
  const driver = await checking;
  const { result, hasMain, findings: compiling } = await building;
  const findings = [...compiling, ...project.findings];
  if ("errors" in result) {
    return {
      verdict: "compile-error",
      findings: [...result.errors.map(({ message }) => error(message)), ...project.findings],
    };
  }

  const main =
    project.sources.find(({ text }) => MAIN_METHOD.test(text)) ??
    project.sources.find(({ file }) => /program\.cs$/i.test(file)) ??
    project.sources[0];
  const subfolder = workingFolder(files, main?.file ?? "");
  writeFiles(scratch, dataFiles(files));
  writeFiles(path.join(scratch, subfolder, JUDGE_FOLDER), [...driver, ...result.output]);
  const sdk = await findSdk(runner);
  function programOf(entry: string, way: Through, assembly: string, ...args: string[]): Program {
    const deep = { ...dotnetLaunch(sdk, assembly, args), folder: scratch, subfolder };
    const ran = { language: "C#", entry, through: way };
    return { ...deep, stackMegabytes: FIRST_STACK_MEGABYTES, deep, ran };
  }
  const ownMain = programOf(main?.file ?? "", "main", SOLUTION);
  if (!controller || !problem.controller) return { findings, program: ownMain };
  const args = driverArguments(controller.name, problem.controller);
  return {
    findings,
    program: programOf(
      controller.source.file,
      "classes",
      DRIVER_ASSEMBLY,
      `${JUDGE_FOLDER}/${SOLUTION}`,
      ...args,
    ),
    ownMain: hasMain ? ownMain : undefined,
  };
}

async function prepare(files: Files, context: BuildContext, scratch: string): Promise<Prepared> {
  const project = findProject(files, context);
  const prepared = await prepareProject(project, files, context, scratch);
  return { ...prepared, sources: project.sources.map(({ file }) => file) };
}

export const csharp: Language = {
  name: "C#",
  versions: [
    ["dotnet", "--list-sdks"],
    ["dotnet", "--list-runtimes"],
  ],
  claims: isCSharp,
  prepare,
};
