/** Guesses which class of the reference has a method for each command. */
import { distance } from "fastest-levenshtein";
import { commandsIn, inferFrame, looksLikeCommands } from "../../grammar/examples.js";
import { commandOf } from "../../grammar/grammar.js";
import { readsInput } from "../../intake/fit.js";
import type { Controller, Test } from "../../model/problem.js";
import { bestBy } from "../../support/collections.js";
import type { CodeFile } from "./code.js";

const CLASS = /\bclass\s+(\w+)/;
const METHOD = /\bpublic\s+(?:(?:final|virtual|override)\s+)*[Ss]tring\s+(\w+)\s*\(/g;
const MOST_GUESSES = 3;

/**
 * Matches each command to a method. Undefined unless every command gets one, and at least half have
 * a method of the same name.
 */
function methodsFor(
  commands: readonly string[],
  names: readonly string[],
): Record<string, string> | undefined {
  const namesake = (command: string): string | undefined =>
    names.find((name) => name.toLowerCase() === command.toLowerCase());
  const named = commands.flatMap((command) => namesake(command) ?? []);
  if (2 * named.length < commands.length) return undefined;
  const left = new Set(names.filter((name) => !named.includes(name)));
  const methods: Record<string, string> = {};
  for (const command of commands) {
    const [nearest] = bestBy(
      [...left],
      (name) => -distance(name.toLowerCase(), command.toLowerCase()),
    );
    const method = namesake(command) ?? nearest;
    if (method === undefined) return undefined;
    left.delete(method);
    methods[command] = method;
  }
  return methods;
}

/**
 * Guesses which classes could be the controller, the most likely first. The caller must run each on
 * the examples to be sure.
 */
export function possibleControllers(
  code: readonly CodeFile[],
  examples: readonly Test[],
): Controller[] {
  const inputs = examples.map(({ input }) => input);
  const frame = inferFrame(inputs);
  if (frame.countsLines || !looksLikeCommands(frame, inputs)) return [];
  const commands = [...new Set(inputs.flatMap((input) => commandsIn(frame, input)).map(commandOf))];
  // A class that reads the input is an engine, which each student writes in their own way.
  const classes = code.filter(({ name, bare }) => /\.(java|cs)$/i.test(name) && !readsInput(bare));
  const guesses = classes.flatMap(({ bare }) => {
    const className = CLASS.exec(bare)?.[1];
    const methods = methodsFor(
      commands,
      [...bare.matchAll(METHOD)].map(([, name = ""]) => name),
    );
    return className !== undefined && methods
      ? [{ className, methods, lastCommand: frame.lastLine ?? "" }]
      : [];
  });
  const isNamedSo = ({ className }: Controller): number =>
    Number(/Controller|Manager/.test(className));
  return guesses.sort((a, b) => isNamedSo(b) - isNamedSo(a)).slice(0, MOST_GUESSES);
}
