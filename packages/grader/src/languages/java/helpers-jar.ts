/** The grader's own Java classes, which run beside a solution. */
import { writeFiles } from "../../files/folder.js";
import { oncePerGrader, runKnownGood } from "../../running/tools.js";
import { JudgeError } from "../../support/errors.js";
import Call from "./helpers/Call.java";
import Describe from "./helpers/Describe.java";
import Driver from "./helpers/Driver.java";
import Json from "./helpers/Json.java";
import Launcher from "./helpers/Launcher.java";
import Overloads from "./helpers/Overloads.java";
import Probe from "./helpers/Probe.java";
import Purity from "./helpers/Purity.java";
import Ready from "./helpers/Ready.java";
import SolutionLoader from "./helpers/SolutionLoader.java";
import Subclass from "./helpers/Subclass.java";
import UnitTest from "./helpers/UnitTest.java";
import Warm from "./helpers/Warm.java";
import Wiring from "./helpers/Wiring.java";
import { compile } from "./javac.js";
import { HELPERS_JAR, jarOf, javaLaunch } from "./jdk.js";
import { scanSource } from "./scan.js";

const HELPERS = {
  Call,
  Describe,
  Driver,
  Json,
  Launcher,
  Overloads,
  Probe,
  Purity,
  Ready,
  SolutionLoader,
  Subclass,
  UnitTest,
  Warm,
  Wiring,
};

/**
 * Compiles the grader's helper classes once. It also runs one of them, to check that `javac` and
 * `java` both work and fit together.
 */
export const helpersJar = oncePerGrader(async (runner) => {
  const sources = Object.entries(HELPERS).map(([name, text]) => scanSource(`${name}.java`, text));
  // Use the real `javac` here. That tests the command, and it runs while the warm compiler starts.
  const compiled = await compile(runner, sources, [], "fresh");
  if ("errors" in compiled || compiled.output.size === 0) {
    const reason = "errors" in compiled ? compiled.errors[0]?.message : "it wrote no class";
    throw new JudgeError(
      `cannot run javac: it fails on a program that is right (${reason}); install a JDK, 8 or later`,
    );
  }
  const jar = jarOf(compiled.output);
  const greeting = await runner.workspace.lend((folder) => {
    writeFiles(folder, [[HELPERS_JAR, jar]]);
    return runKnownGood(
      runner,
      "java",
      { ...javaLaunch(runner, [], ["gamesjudge.Ready"]), folder },
      /^ready/,
    );
  });
  // Java 8 calls itself 1.8.
  return { jar, version: Number(/\d+$/.exec(greeting.trim())?.[0]) };
});
