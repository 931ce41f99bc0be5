/** How `java` is started for a solution, and where its classes are. */
import path from "node:path";
import { zipSync } from "fflate";
import type { Files } from "../../files/files.js";
import { JUDGE_FOLDER, TEMPORARY_FOLDER, type Launch } from "../../running/launch.js";
import type { Runner } from "../../running/runner.js";
import { FIRST_STACK_MEGABYTES } from "../language.js";

export const JVM_FLAGS = [
  "-XX:+UseSerialGC",
  // Performance data would litter /tmp.
  "-XX:-UsePerfData",
  "-Duser.language=en",
  "-Duser.country=US",
  ...["file", "stdout", "stderr"].map((stream) => `-D${stream}.encoding=UTF-8`),
];
/** Short runs are quickest without the optimising compiler. A solution's timed runs do have it. */
export const QUICK_START = "-XX:TieredStopAtLevel=1";
const JVM_OVERHEAD_MEGABYTES = 128;
/**
 * The heap space for new objects. It is added on top of the memory limit, so that one large array
 * can use the whole limit.
 */
const YOUNG_MEGABYTES = 32;
const LARGEST_STACK_MEGABYTES = 1024;

/** Flags that set the heap. */
export const heapOf = (megabytes: number): string[] => [
  `-Xmx${megabytes + YOUNG_MEGABYTES}m`,
  `-XX:MaxNewSize=${YOUNG_MEGABYTES}m`,
];
export const stackOf = (megabytes: number): string =>
  `-Xss${Math.min(megabytes, LARGEST_STACK_MEGABYTES)}m`;

/** The paths of the two jars, relative to the working folder. */
export const CLASSES_JAR = `${JUDGE_FOLDER}/classes.jar`;
export const HELPERS_JAR = `${JUDGE_FOLDER}/helpers.jar`;

export const jarOf = (classes: Files): Uint8Array =>
  zipSync(Object.fromEntries(classes), { level: 0 });

/**
 * Starts `java` with the solution's classes and the grader's own, all inside the working folder.
 */
export function javaLaunch(
  runner: Runner,
  classPath: readonly string[],
  args: readonly string[],
): Omit<Launch, "folder"> {
  return {
    command: [
      "java",
      ...JVM_FLAGS,
      ...heapOf(runner.limits.memoryMegabytes),
      stackOf(FIRST_STACK_MEGABYTES),
      "-DONLINE_JUDGE=true",
      `-Djava.io.tmpdir=${TEMPORARY_FOLDER}`,
      ...["-cp", [HELPERS_JAR, ...classPath].join(path.delimiter)],
      ...args,
    ],
    purpose: "test",
    overheadMegabytes: JVM_OVERHEAD_MEGABYTES,
  };
}
