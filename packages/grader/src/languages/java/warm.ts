/**
 * A warm JVM stays open for all of one student's runs. Starting Java costs far more than a test
 * does.
 */
import { MIB } from "../../files/files.js";
import type { Launch } from "../../running/launch.js";
import type { Runner } from "../../running/runner.js";
import { warmProcess, type WarmProcess } from "../../running/warm.js";
import { CLASSES_JAR, heapOf, QUICK_START } from "./jdk.js";

/**
 * A warm run gets this share of each limit, so that what passes here would pass in a fresh process.
 */
const SHARE_OF_LIMITS = 1 / 3;
/**
 * With limits below these, no warm JVM is used. The start-up of a fresh JVM could then decide the
 * verdict, and a warm run would hide that.
 */
const LEAST_SECONDS = 1;
const LEAST_MEGABYTES = 64;
/** The longest time for a warm run. A slower solution gains little from skipping the start-up. */
const MOST_MS = 500;

export function warmJvm(
  runner: Runner,
  java: (...args: string[]) => Launch,
): WarmProcess | undefined {
  const { seconds, memoryMegabytes, outputMegabytes } = runner.limits;
  if (seconds < LEAST_SECONDS || memoryMegabytes < LEAST_MEGABYTES) return undefined;
  const share = (limit: number): number => Math.ceil(limit * SHARE_OF_LIMITS);
  const ms = Math.min(MOST_MS, share(seconds * 1000));
  const launch = java(
    QUICK_START,
    ...heapOf(share(memoryMegabytes)),
    "gamesjudge.Warm",
    CLASSES_JAR,
    `${ms}`,
    `${share(outputMegabytes * MIB)}`,
  );
  return warmProcess(runner, launch);
}
