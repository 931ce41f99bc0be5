/** The forms of each command, and the words that the examples put in each of their slots. */
import { itemAt } from "@games/core";
import { NUMBER, type ParsedLine } from "../../grammar/examples.js";
import { groupBy } from "../../support/collections.js";
import type { Example, Experiments } from "./experiments.js";

/** One word of one line of an example. */
export interface Occurrence {
  readonly word: string;
  readonly example: Example;
  readonly line: ParsedLine;
  /** Which of the line's arguments it is. */
  readonly position: number;
}

/** A slot as the examples show it, before its kind and its use are known. */
export interface ObservedSlot {
  readonly command: string;
  readonly position: number;
  readonly separator: string;
  readonly isList: boolean;
  readonly isNumeric: boolean;
  readonly occurrences: readonly Occurrence[];
}

export interface ObservedForm {
  readonly command: string;
  readonly slots: readonly ObservedSlot[];
}

interface ExampleLine {
  readonly example: Example;
  readonly line: ParsedLine;
}

const signatureOf = (args: ParsedLine["args"]): string =>
  args.map(({ separator, word }) => separator + (NUMBER.test(word) ? "#" : "§")).join("");

/** The first `fixed` arguments have a slot each, and any after them share one list. */
function formOf(examplesOfUse: readonly ExampleLine[], fixed: number): ObservedForm {
  const occurrences = examplesOfUse.flatMap(({ example, line }) =>
    line.args.map(({ word }, position) => ({ word, example, line, position })),
  );
  const groups = groupBy(occurrences, ({ position }) => `${Math.min(position, fixed)}`);
  const { command } = itemAt(examplesOfUse, 0).line;
  const slots = [...groups.values()].map((group): ObservedSlot => {
    const { line, position } = itemAt(group, 0);
    return {
      command,
      position,
      separator: itemAt(line.args, position).separator,
      isList: position === fixed,
      isNumeric: group.every(({ word }) => NUMBER.test(word)),
      occurrences: group,
    };
  });
  return { command, slots };
}

/** A command that is seen with this many different numbers of arguments takes a list. */
const LENGTHS_OF_A_LIST = 3;

/**
 * Whether a command ends in a list of any length. If the examples do not show it, the reference is
 * run with one more argument, to see whether that changes the output.
 */
async function endsInList(
  examplesOfUse: readonly ExampleLine[],
  experiments: Experiments,
): Promise<boolean> {
  const lines = examplesOfUse.map(({ line }) => line).sort((a, b) => a.args.length - b.args.length);
  const fewest = itemAt(lines, 0).args.length;
  const longest = itemAt(lines, lines.length - 1);
  const last = longest.args.at(-1);
  if (!last) return false;
  const starts = new Set(lines.map(({ args }) => signatureOf(args.slice(0, fewest))));
  const items = new Set(
    lines.flatMap(({ args }) => args.slice(fewest).map((arg) => signatureOf([arg]))),
  );
  if (starts.size > 1 || items.size > 1) return false;
  const lengths = new Set(lines.map(({ args }) => args.length));
  if (lengths.size >= LENGTHS_OF_A_LIST) return true;
  const beforeLast = longest.args.at(-2);
  const endsInPair = beforeLast && NUMBER.test(beforeLast.word) === NUMBER.test(last.word);
  if (lengths.size === 1 && !endsInPair) return false;
  const longer = {
    ...longest,
    args: [...longest.args, { ...last, word: experiments.unusedWordLike(last.word) }],
  };
  return (await experiments.replace(longest, [longer])) === "other values";
}

async function formsOf(
  examplesOfUse: readonly ExampleLine[],
  experiments: Experiments,
): Promise<ObservedForm[]> {
  if (await endsInList(examplesOfUse, experiments)) {
    const lengths = examplesOfUse.map(({ line }) => line.args.length);
    const fewest = Math.min(...lengths);
    // If all the examples have the same length, only their last word is known to be an item of the
    // list.
    return [formOf(examplesOfUse, Math.max(...lengths) > fewest ? fewest : fewest - 1)];
  }
  const alike = groupBy(examplesOfUse, ({ line }) => signatureOf(line.args));
  return [...alike.values()].map((group) => formOf(group, Infinity));
}

/** In the order in which the examples first use the commands. */
export async function findForms(
  examples: readonly Example[],
  experiments: Experiments,
): Promise<ObservedForm[]> {
  const examplesOfUse = examples.flatMap((example) =>
    example.lines.map((line) => ({ example, line })),
  );
  const byCommand = [...groupBy(examplesOfUse, ({ line }) => line.command).values()];
  const forms = await Promise.all(byCommand.map((own) => formsOf(own, experiments)));
  return forms.flat();
}
