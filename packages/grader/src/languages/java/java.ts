import type { Files } from "../../files/files.js";
import { error, isError, type Finding, type Ran, type Through } from "../../model/result.js";
import type { Structure } from "../../model/structure.js";
import type { Launch } from "../../running/launch.js";
import type { Runner } from "../../running/runner.js";
import type { WarmProcess } from "../../running/warm.js";
import { JudgeError } from "../../support/errors.js";
import { listOf } from "../../support/lines.js";
import { driverArguments } from "../driver.js";
import type { BuildContext, Language, Prepared, Program } from "../language.js";
import { build } from "./build.js";
import { describeClasses } from "./describe.js";
import { isGiven } from "./given.js";
import { mayOrderByIdentity } from "./hash-order.js";
import { helpersJar } from "./helpers-jar.js";
import { install, librariesIn } from "./install.js";
import { CLASSES_JAR, stackOf } from "./jdk.js";
import { packages } from "./packages.js";
import { makePlan, type Plan } from "./plan.js";
import { probe, PROBE_ARGUMENTS, probeWarm } from "./probe.js";
import { isJava, qualify, type JavaSource } from "./scan.js";
import type { Selection } from "./select.js";
import { checkStructure, countRightClasses } from "./structure.js";
import { JunitSuite } from "./unit-run.js";
import { compileUnitTests, junit } from "./unit.js";
import { warmJvm } from "./warm.js";

/**
 * Says what was run, for the report. If that was the problem's own driver or its unit tests, the
 * student's files are named too.
 */
function ranOf(source: JavaSource | undefined, through: Through, { selection }: Plan): Ran {
  const own = listOf(selection.sources.map(({ file }) => file));
  if (!source) return { language: "Java", entry: own, through };
  return {
    language: "Java",
    entry: isGiven(source) ? `${source.file} with ${own}` : source.file,
    through,
  };
}

/** The two ways of running the compiled solution. */
interface Launchers {
  readonly java: (...args: string[]) => Launch;
  readonly warm: WarmProcess | undefined;
}

async function findStructureFaults(
  structure: Structure,
  { classSources }: Selection,
  { java, warm }: Launchers,
  runner: Runner,
): Promise<Finding[]> {
  const names = new Map(
    [...classSources].map(([name, source]) => [name, qualify(source.package, name)]),
  );
  const warmProbe = warm && (await probeWarm(warm, names, structure.guards));
  if (warmProbe) {
    const findings = checkStructure(structure, classSources, warmProbe);
    // An error costs points, so it counts only when a fresh process shows it too.
    if (!findings.some(isError)) return findings;
  }
  // A guard that hangs ends the warm JVM. Restart it, because the scripts may still run well in it.
  if (!warmProbe) warm?.restart();
  const freshProbe = await probe(runner, java(...PROBE_ARGUMENTS), names, structure.guards);
  return checkStructure(structure, classSources, freshProbe);
}

function programsOf(
  plan: Plan,
  compiled: readonly JavaSource[],
  { java, warm }: Launchers,
  { problem, through, runner }: BuildContext,
): Pick<Prepared, "program" | "ownMain"> {
  const programOf = (source: JavaSource, way: Through, ...args: string[]): Program => ({
    ...java(...args),
    deep: java(stackOf(runner.limits.memoryMegabytes), ...args),
    ignoresExitStatus: true,
    runWarm: warm && ((input) => warm.run(args, input)),
    restart: () => warm?.restart(),
    ran: ranOf(source, way, plan),
  });
  const { main, controller } = plan;
  const launcher = problem.structure?.feedsInputByByte ? ["gamesjudge.Launcher"] : [];
  const isBuilt = main && compiled.includes(main);
  const ownMain = isBuilt
    ? programOf(main, "main", ...launcher, qualify(main.package, main.mainClass ?? ""))
    : undefined;
  if (!controller || !problem.controller) return through === "classes" ? {} : { program: ownMain };
  const className = qualify(controller.source.package, controller.name);
  const args = driverArguments(className, problem.controller);
  return {
    program: programOf(controller.source, "classes", "gamesjudge.Driver", CLASSES_JAR, ...args),
    ownMain,
  };
}

const FIRST_WITH_COMPACT_SOURCES = 25;
const NEWER_FEATURE = /^(.*?:\d+): .* a preview feature/;

/**
 * Code for a newer Java than the machine's may well be right, so it gets no mark instead of a zero.
 */
function refuseNewerJava(
  { sources }: Selection,
  errors: readonly Finding[],
  version: number,
): void {
  if (version >= FIRST_WITH_COMPACT_SOURCES) return;
  const compact = sources.find(({ isCompact }) => isCompact);
  const [preview] = errors.flatMap(({ message }) => NEWER_FEATURE.exec(message)?.[1] ?? []);
  const place = compact?.file ?? preview;
  if (place === undefined) return;
  throw new JudgeError(
    `${place} needs a newer Java than this machine's ${version}; install JDK ${FIRST_WITH_COMPACT_SOURCES} or later`,
  );
}

async function prepare(files: Files, context: BuildContext, scratch: string): Promise<Prepared> {
  const { runner, unitTests } = context;
  const plan = makePlan(files, context);
  const { structure, selection } = plan;
  const { classSources } = selection;
  const sources = selection.sources.map(({ file }) => file);
  const failed = {
    sources,
    verdict: "compile-error",
    structure: structure && countRightClasses(structure, new Set(), []),
  } as const;
  if (selection.sources.length === 0) {
    const nothing = error("there is no Java here but tests, or copies of what the exercise gives");
    return { ...failed, findings: [nothing, ...plan.findings] };
  }

  // Both run at once. The JDK's check is awaited first, so that its error is the one reported.
  const checking = helpersJar(runner);
  const building = build(plan, files, runner);
  await Promise.allSettled([checking, building]);
  const { jar: helpers, version } = await checking;
  const { classes, compiled, findings: compiling } = await building;
  if (!classes) {
    refuseNewerJava(selection, compiling, version);
    // If none of the problem's classes is here, the work probably solves another problem. Say that
    // first, before the compile errors that follow from it.
    const isElsewhere = structure && classSources.size === 0;
    return {
      ...failed,
      findings: isElsewhere ? [...plan.findings, ...compiling] : [...compiling, ...plan.findings],
    };
  }

  const libraries = [helpers, ...librariesIn(files).values()];
  const unit =
    unitTests &&
    (await compileUnitTests(runner, unitTests, { classes, sources: compiled }, libraries));
  const java = install(
    files,
    plan,
    { classes, helpers, unitJars: unit?.jars ?? new Map<string, Uint8Array>() },
    runner,
    scratch,
  );
  const findings = [...plan.findings, ...compiling];
  // A jar's classes are loaded only once, so their static fields would outlast a warm run.
  const needsFresh = librariesIn(files).size > 0 || mayOrderByIdentity(selection.sources);
  const warm = needsFresh ? undefined : warmJvm(runner, java);
  const stop = (): void => warm?.stop();
  if (structure && classSources.size > 0) {
    try {
      findings.push(...(await findStructureFaults(structure, selection, { java, warm }, runner)));
    } catch (cause) {
      stop();
      throw cause;
    }
  }
  return {
    stop,
    sources,
    findings,
    structure: structure && countRightClasses(structure, classSources, findings),
    unit:
      unit &&
      new JunitSuite(ranOf(undefined, "classes", plan), unit, java, runner, unitTests.seconds),
    ...programsOf(plan, compiled, { java, warm }, context),
  };
}

export const java: Language = {
  name: "Java",
  versions: [
    ["java", "-version"],
    ["javac", "-version"],
  ],
  claims: isJava,
  prepare,
  addsGivenSources: true,
  packages,
  unitTests: junit,
  describeClasses,
};
