/** The forms of each command, and the words that the examples put in each of their places. */
import { groupBy } from "../../files/files.js";
import { NUMBER, type Words } from "./examples.js";
import type { Example, Experiments } from "./experiments.js";

export interface Mention {
  readonly word: string;
  readonly example: Example;
  readonly line: Words;
  /** Which of the line's arguments it is. */
  readonly position: number;
}

export interface Place {
  readonly command: string;
  readonly position: number;
  readonly separator: string;
  readonly isList: boolean;
  readonly isNumeric: boolean;
  readonly mentions: readonly Mention[];
}

export interface Shape {
  readonly command: string;
  readonly places: readonly Place[];
}

interface Use {
  readonly example: Example;
  readonly line: Words;
}

const signatureOf = (args: Words["args"]): string =>
  args.map(({ separator, word }) => separator + (NUMBER.test(word) ? "#" : "§")).join("");

/** The places up to `fixed` stand once each, and any after them are one list. */
function shapeOf(uses: readonly Use[], fixed: number): Shape {
  const mentions = uses.flatMap(({ example, line }) =>
    line.args.map(({ word }, position) => ({ word, example, line, position })),
  );
  const groups = groupBy(mentions, ({ position }) => `${Math.min(position, fixed)}`);
  const command = uses[0]?.line.command ?? "";
  const places = [...groups].map(([key, group]): Place => ({
    command,
    position: Number(key),
    separator: group[0]?.line.args[group[0].position]?.separator ?? " ",
    isList: Number(key) === fixed,
    isNumeric: group.every(({ word }) => NUMBER.test(word)),
    mentions: group,
  }));
  return { command, places };
}

/** Three lengths show a list. With fewer, the reference is asked whether one more item counts. */
async function endsInList(uses: readonly Use[], experiments: Experiments): Promise<boolean> {
  const lines = uses.map(({ line }) => line).sort((a, b) => a.args.length - b.args.length);
  const fewest = lines[0]?.args.length ?? 0;
  const longest = lines.at(-1);
  const last = longest?.args.at(-1);
  if (!longest || !last) return false;
  const starts = new Set(lines.map(({ args }) => signatureOf(args.slice(0, fewest))));
  const items = new Set(
    lines.flatMap(({ args }) => args.slice(fewest).map((arg) => signatureOf([arg]))),
  );
  if (starts.size > 1 || items.size > 1) return false;
  const lengths = new Set(lines.map(({ args }) => args.length));
  if (lengths.size >= 3) return true;
  const [beforeLast] = longest.args.slice(-2, -1);
  const endsInPair = beforeLast && NUMBER.test(beforeLast.word) === NUMBER.test(last.word);
  if (lengths.size === 1 && !endsInPair) return false;
  const longer = {
    ...longest,
    args: [...longest.args, { ...last, word: experiments.strangerFor(last.word) }],
  };
  return (await experiments.replace(longest, [longer])) === "other values";
}

async function shapesOf(uses: readonly Use[], experiments: Experiments): Promise<Shape[]> {
  if (await endsInList(uses, experiments)) {
    const lengths = uses.map(({ line }) => line.args.length);
    const fewest = Math.min(...lengths);
    // Where all have one length, the last word is the only item that the examples show.
    return [shapeOf(uses, Math.max(...lengths) > fewest ? fewest : fewest - 1)];
  }
  const alike = groupBy(uses, ({ line }) => signatureOf(line.args));
  return [...alike.values()].map((group) => shapeOf(group, Infinity));
}

/** In the order in which the examples first use the commands. */
export async function findShapes(
  examples: readonly Example[],
  experiments: Experiments,
): Promise<Shape[]> {
  const uses = examples.flatMap((example) => example.lines.map((line) => ({ example, line })));
  const byCommand = [...groupBy(uses, ({ line }) => line.command).values()];
  const shapes = await Promise.all(byCommand.map((own) => shapesOf(own, experiments)));
  return shapes.flat();
}
