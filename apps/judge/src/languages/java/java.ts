import path from "node:path";
import { foldersAbove, type Files } from "../../files/files.js";
import { writeFiles } from "../../files/write.js";
import { isInBuildFolder } from "../../intake/kinds.js";
import { listOf } from "../../model/lines.js";
import { error, warning, type Finding, type Through } from "../../model/result.js";
import type { Structure } from "../../model/structure.js";
import type { Launch } from "../../running/launch.js";
import { dataFiles } from "../compiled.js";
import { driverArguments, noController } from "../driver.js";
import type { BuildContext, Language, Prepared, Program } from "../language.js";
import { workingFolder } from "../working-folder.js";
import { build } from "./build.js";
import { isGiven, problemSources } from "./given.js";
import { CLASS_FOLDER, HELPERS_JAR, helpersJar, javaLaunch } from "./jdk.js";
import { adviseOnMain, describeNoMain, locateClasses } from "./locate.js";
import { probe } from "./probe.js";
import { isJava, qualify, rootOf, type JavaSource } from "./scan.js";
import { selectSources, type Selection } from "./select.js";
import { checkStructure, countRightClasses } from "./structure.js";
import { adviseOnFiles, adviseOnFolders } from "./upload-advice.js";

/** What is to be compiled and run, and what there is to say before any of it is. */
interface Plan {
  readonly selection: Selection;
  readonly sources: readonly JavaSource[];
  readonly main: JavaSource | undefined;
  /** Present where the tests go to it. */
  readonly controller: JavaSource | undefined;
  /** Present where it is checked. */
  readonly structure: Structure | undefined;
  readonly findings: readonly Finding[];
}

function structureToCheck(
  { problem, checksStructure }: BuildContext,
  { homes }: Selection,
): Structure | undefined {
  const isChecked = checksStructure === "always" || (checksStructure !== "never" && homes.size > 0);
  return isChecked ? problem.structure : undefined;
}

function makePlan(files: Files, context: BuildContext): Plan {
  const { problem, through } = context;
  const selection = selectSources(files, context);
  const { mains, homes } = selection;
  const structure = structureToCheck(context, selection);
  const supplied = problemSources(problem, selection.sources, homes);
  const suppliedMain = supplied.find(({ mainClass }) => mainClass !== undefined);
  const main = suppliedMain ?? (mains.length === 1 ? mains[0] : undefined);
  const controllerName = problem.controller?.names.java;
  const controller = through === "main" ? undefined : homes.get(controllerName ?? "");

  const located = structure ? locateClasses(selection, structure) : [];
  // With no controller the tests fall back on Main, so a missing one is the first thing to mend.
  const isUrgent = (finding: Finding): boolean =>
    finding.class === controllerName && !controller && through === undefined;
  const findings = located.map((finding) => (isUrgent(finding) ? error(finding.message) : finding));
  if (through === "classes" && !controller) findings.push(noController(controllerName));
  else if (!main) {
    const message = describeNoMain(mains, problem.structure?.entry.name ?? "Main");
    findings.push(controller ? warning(message) : error(message));
  } else if (structure && homes.size > 0 && !isGiven(main))
    findings.push(...adviseOnMain(main, structure));
  if (homes.size > 0 && problem.structure?.classes.some((rule) => rule.package !== ""))
    findings.push(...adviseOnFolders(selection.sources));
  findings.push(...adviseOnFiles(selection.sources, files), ...selection.findings);
  return {
    selection,
    sources: [...selection.sources, ...supplied],
    main,
    controller,
    structure,
    findings,
  };
}

const essentialsOf = ({ selection, main, controller }: Plan): JavaSource[] => [
  ...selection.homes.values(),
  ...(main && !controller ? [main] : []),
];

const jarsIn = (files: Files): Uint8Array[] =>
  [...files].filter(([name]) => isLibrary(name)).map(([, bytes]) => bytes);

/** The student's own sources that the grader would mark, less any that it would leave out. */
export async function sourcesToUpload(files: Files, context: BuildContext): Promise<JavaSource[]> {
  const plan = makePlan(files, { ...context, through: undefined });
  if (plan.selection.sources.length === 0) return [];
  // A machine without a JDK can still pack them.
  const built = await build(context.runner, plan.sources, essentialsOf(plan), jarsIn(files)).catch(
    () => undefined,
  );
  return (built?.compiled ?? plan.sources).filter((source) => !isGiven(source));
}

const isLibrary = (name: string): boolean => /\.jar$/i.test(name) && !isInBuildFolder(name);

/** Writes the folder that each test gets a copy of, and gives a way to start `java` in it. */
function install(
  files: Files,
  plan: Plan,
  compiled: { classes: Files; helpers: Uint8Array },
  { runner }: BuildContext,
  scratch: string,
): (...args: string[]) => Launch {
  const data = dataFiles(files);
  const [anchor] = plan.main && !isGiven(plan.main) ? [plan.main] : plan.selection.sources;
  const subfolder = workingFolder(files, anchor?.file ?? "");
  const cwd = path.join(scratch, subfolder);
  writeFiles(scratch, data);
  writeFiles(cwd, [[HELPERS_JAR, compiled.helpers]]);
  writeFiles(path.join(cwd, CLASS_FOLDER), compiled.classes);
  // An IDE puts the files among the sources on the class path, and Maven those in resources.
  const folders = new Set([...data.keys()].flatMap(foldersAbove));
  const resources = [...folders].filter(
    (folder) => /(^|\/)resources\/$/.test(folder) || (anchor && folder === rootOf(anchor)),
  );
  const classPath = [...[...data.keys()].filter(isLibrary), ...resources].map(
    (name) => path.relative(cwd, path.join(scratch, name)) || ".",
  );
  return (...args) => ({ ...javaLaunch(runner, classPath, args), folder: scratch, subfolder });
}

/** The problem's own driver says nothing of whose work was run. */
function describeEntry(source: JavaSource, { selection }: Plan): string {
  if (!isGiven(source)) return source.file;
  return `${source.file} with ${listOf(selection.sources.map(({ file }) => file))}`;
}

function programsOf(
  plan: Plan,
  compiled: readonly JavaSource[],
  java: (...args: string[]) => Launch,
  { problem, through }: BuildContext,
): { program: Program; ownMain?: Program | undefined } | undefined {
  const programOf = (source: JavaSource, way: Through, ...args: string[]): Program => ({
    ...java(...args),
    ignoresExitStatus: true,
    ran: { language: "Java", entry: describeEntry(source, plan), through: way },
  });
  const { main, controller } = plan;
  const launcher = problem.structure?.tricklesInput ? ["gamesjudge.Launcher"] : [];
  const ownMain =
    main && compiled.includes(main)
      ? programOf(main, "main", ...launcher, qualify(main.package, main.mainClass ?? ""))
      : undefined;
  if (!controller || !problem.controller)
    return ownMain && through !== "classes" ? { program: ownMain } : undefined;
  const className = qualify(controller.package, problem.controller.names.java ?? "");
  const args = driverArguments(className, problem.controller);
  return {
    program: programOf(controller, "classes", "gamesjudge.Driver", CLASS_FOLDER, ...args),
    ownMain,
  };
}

async function prepare(files: Files, context: BuildContext, scratch: string): Promise<Prepared> {
  const { runner } = context;
  const plan = makePlan(files, context);
  const { structure } = plan;
  const { homes } = plan.selection;
  const failedStructure = structure && countRightClasses(structure, new Set(), []);
  if (plan.sources.length === 0)
    return { verdict: "compile-error", findings: plan.findings, structure: failedStructure };

  // Side by side, but a broken JDK is the first thing to be reported.
  const checking = helpersJar(runner);
  const building = build(runner, plan.sources, essentialsOf(plan), jarsIn(files));
  await Promise.allSettled([checking, building]);
  const helpers = await checking;
  const { classes, compiled, findings: compiling } = await building;
  if (!classes) {
    // A solution to another problem lacks what the grader would supply, so that is said first.
    const findings =
      homes.size > 0 ? [...compiling, ...plan.findings] : [...plan.findings, ...compiling];
    return { verdict: "compile-error", findings, structure: failedStructure };
  }

  const java = install(files, plan, { classes, helpers }, context, scratch);
  const findings = [...plan.findings, ...compiling];
  if (structure && homes.size > 0) {
    const names = new Map([...homes].map(([name, home]) => [name, qualify(home.package, name)]));
    const probed = await probe(
      runner,
      java("gamesjudge.Probe", CLASS_FOLDER),
      names,
      structure.guards,
    );
    findings.push(...checkStructure(structure, homes, probed));
  }
  return {
    findings,
    structure: structure && countRightClasses(structure, homes, findings),
    ...(programsOf(plan, compiled, java, context) ?? { verdict: "structure-error" }),
  };
}

export const java: Language = { name: "Java", claims: isJava, prepare };
