/** How `java` is started for a solution, and where its classes are. */
import path from "node:path";
import { zipSync } from "fflate";
import type { Files } from "../../files/files.js";
import { JUDGE_FOLDER, TEMPORARY_FOLDER, type Launch } from "../../running/launch.js";
import type { Runner } from "../../running/runner.js";

export const JVM_FLAGS = [
  // Short runs are quickest without the optimising compiler. Performance data would litter /tmp.
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-Duser.language=en",
  "-Duser.country=US",
  ...["file", "stdout", "stderr"].map((stream) => `-D${stream}.encoding=UTF-8`),
];
const JVM_OVERHEAD_MEGABYTES = 128;

/** From the working folder. */
export const CLASSES_JAR = `${JUDGE_FOLDER}/classes.jar`;
export const HELPERS_JAR = `${JUDGE_FOLDER}/helpers.jar`;

export const jarOf = (classes: Files): Uint8Array =>
  zipSync(Object.fromEntries(classes), { level: 0 });

/** Starts `java` with the solution's classes and the grader's own, all inside the working folder. */
export function javaLaunch(
  runner: Runner,
  classPath: readonly string[],
  args: readonly string[],
): Omit<Launch, "folder"> {
  return {
    command: [
      "java",
      ...JVM_FLAGS,
      `-Xmx${runner.limits.memoryMegabytes}m`,
      `-Djava.io.tmpdir=${TEMPORARY_FOLDER}`,
      ...["-cp", [HELPERS_JAR, ...classPath].join(path.delimiter)],
      ...args,
    ],
    purpose: "test",
    overheadMegabytes: JVM_OVERHEAD_MEGABYTES,
  };
}
