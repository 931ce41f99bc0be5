/**
 * The arguments and the output of `Driver.java` and `Driver.cs`. A driver reads a script, and calls
 * the method of the student's controller class for each command.
 */
import type { Controller } from "../model/problem.js";
import { error, warning, type Finding } from "../model/result.js";

/** Starts a line of stderr that is advice for the student. */
const ADVICE = "games-judge advice: ";
/**
 * Starts a line of output for which the controller returned or printed what it should have thrown.
 */
const NOT_THROWN = /^\((returned|printed), not thrown\) /m;

const ANY_EXCEPTION = /^Exception$/;
const NOTHING = /(?!)/;

/** Java's courses name the class `ControllerImpl`, and C#'s name it `Controller`. */
function controllerNames({ className }: Controller): string[] {
  const bare = className.replace(/Impl$/, "");
  return [className, className === bare ? `${bare}Impl` : bare];
}

const declaresClass = (text: string, name: string): boolean =>
  new RegExp(`^[\\w \\t]*\\bclass\\s+${name}\\b`, "m").test(text);

/** The source that has the controller, with the name that it has there. */
export function findController<Source extends { readonly text: string }>(
  sources: readonly Source[],
  controller: Controller | undefined,
): { source: Source; name: string } | undefined {
  if (!controller) return undefined;
  const methods = Object.values(controller.methods);
  // An unrelated class may have the same name by chance, so it must also have at least half of the
  // controller's methods.
  const hasMethods = (text: string): boolean =>
    2 * methods.filter((method) => new RegExp(`\\b${method}\\s*\\(`, "i").test(text)).length >=
    methods.length;
  for (const name of controllerNames(controller)) {
    const source = sources.find(({ text }) => declaresClass(text, name) && hasMethods(text));
    if (source) return { source, name };
  }
  return undefined;
}

export function driverArguments(
  className: string,
  { methods, lastCommand, throwing }: Controller,
): string[] {
  const { types = ANY_EXCEPTION, messages = NOTHING } = throwing ?? {};
  const commands = Object.entries(methods).map(([command, method]) => `${command}:${method}`);
  return [className, types.source, messages.source, lastCommand, ...commands];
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
