/** What the grader's drivers for a controller, `Driver.java` and `Driver.cs`, take and give. */
import type { Controller } from "../model/problem.js";
import { error, warning, type Finding } from "../model/result.js";

/** Starts a line of stderr that is advice for the student. */
const ADVICE = "games-judge advice: ";
/** Starts a line of output for which the controller returned or printed what it should have thrown. */
const NOT_THROWN = /^\((returned|printed), not thrown\) /m;

export function driverArguments(className: string, controller: Controller): string[] {
  const commands = Object.entries(controller.commands).map(([name, words]) => `${name}:${words}`);
  return [className, controller.thrownMessages.source, controller.lastCommand, ...commands];
}

export function adviceIn(stderr: string): Finding[] {
  const lines = stderr.split(/\r?\n/).filter((line) => line.startsWith(ADVICE));
  return lines.map((line) => warning(line.slice(ADVICE.length)));
}

export const withoutAdvice = (stderr: string): string =>
  stderr.replace(new RegExp(`^${ADVICE}.*\r?\n`, "gm"), "");

export const showsCaughtException = (output: string): boolean => NOT_THROWN.test(output);

export const noController = (name: string | undefined): Finding =>
  error(
    `--through classes needs ${name === undefined ? "a controller" : `the class ${name}`}, and there is none`,
  );
