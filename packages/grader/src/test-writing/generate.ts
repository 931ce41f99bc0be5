/** From drafts to tests: what is unfair is dropped, and what shows something new is preferred. */
import { createRandom } from "@games/core";
import { withoutOrphans } from "../grammar/forms.js";
import { addFrame, type Grammar } from "../grammar/grammar.js";
import type { Reference, Test } from "../model/problem.js";
import { bestBy } from "../support/collections.js";
import { scriptOf } from "../support/lines.js";
import { draftScript } from "./draft.js";
import { lineTemplates, wordsIn } from "./templates.js";

/** More are drafted than are wanted, so that there are some to choose from. */
const DRAFTS_FOR_EACH_TEST = 1.5;
/** Runs of the reference that one draft may take while its unfair lines are sought. */
const MOST_REPAIR_RUNS = 7;

type Script = Pick<Test, "input" | "expected">;

export interface Generated {
  readonly tests: Test[];
  /** Drafts that lost some lines, or all of them. */
  readonly repaired: number;
  readonly dropped: number;
}

/** Keeps the parts of a draft that the reference answers fairly, halving those that it does not. */
async function repair(
  grammar: Grammar,
  reference: Reference,
  draft: readonly string[],
): Promise<(Script & { isWhole: boolean }) | undefined> {
  let kept: string[] = [];
  let script: Script | undefined;
  const pending = [draft];
  for (let runs = 0; runs < MOST_REPAIR_RUNS; runs++) {
    const part = pending.shift();
    if (!part) break;
    const commands = withoutOrphans(grammar, [...kept, ...part]);
    const input = scriptOf(addFrame(grammar.frame, commands));
    const expected = await reference.answer(input);
    if (expected !== undefined) {
      kept = commands;
      script = { input, expected };
    } else if (part.length > 1) {
      const half = Math.ceil(part.length / 2);
      pending.unshift(part.slice(0, half), part.slice(half));
    }
  }
  return script && script.expected.trim() !== ""
    ? { ...script, isWhole: kept.length === draft.length }
    : undefined;
}

/** The kinds of line that a script makes the reference print, and each pair of them in a row. */
function featuresOf(
  { input, expected }: Script,
  { kinds }: Grammar,
): { single: Set<string>; pairs: Set<string> } {
  const keywords = new Set([...kinds.values()].flatMap(({ words }) => words));
  const args = input.split("\n").flatMap((line) => wordsIn(line).slice(1));
  const names = new Set(args.filter((word) => !keywords.has(word)));
  const lines = lineTemplates(expected, (word) => names.has(word), true);
  return {
    single: new Set(lines),
    pairs: new Set(lines.map((line, at) => `${lines[at - 1]}\n${line}`)),
  };
}

/** Again and again, takes the script that shows the most that the chosen ones do not. */
function chooseVaried(scripts: readonly Script[], grammar: Grammar, count: number): Script[] {
  const left = scripts.map((script) => ({ script, ...featuresOf(script, grammar) }));
  const seen = new Set<string>();
  const chosen: Script[] = [];
  const unseenIn = (features: Set<string>): number =>
    [...features].filter((feature) => !seen.has(feature)).length;
  while (chosen.length < count) {
    const [best] = bestBy(
      left,
      ({ single }) => unseenIn(single),
      ({ pairs }) => unseenIn(pairs),
    );
    if (!best) break;
    left.splice(left.indexOf(best), 1);
    chosen.push(best.script);
    for (const feature of [...best.single, ...best.pairs]) seen.add(feature);
  }
  return chosen;
}

export async function writeTests(
  grammar: Grammar,
  reference: Reference,
  seed: number,
  count: number,
): Promise<Generated> {
  const drafts = Array.from({ length: Math.ceil(DRAFTS_FOR_EACH_TEST * count) }, (_, at) =>
    withoutOrphans(grammar, draftScript(grammar, at, createRandom(seed, at))),
  );
  const outcomes = await Promise.all(
    drafts.map(async (draft) => {
      const script = await repair(grammar, reference, draft);
      if (!script) return undefined;
      const isFair = (await reference.confirms?.(script.input, script.expected)) ?? true;
      return isFair ? script : undefined;
    }),
  );
  const fair = outcomes.filter((script) => script !== undefined);
  const unique = new Map(fair.map((script) => [script.input, script]));
  const tests = chooseVaried([...unique.values()], grammar, count)
    .sort((a, b) => a.input.length - b.input.length)
    .map(({ input, expected }, at) => ({
      name: `generated-${`${at + 1}`.padStart(3, "0")}`,
      input,
      expected,
    }));
  return {
    tests,
    repaired: fair.filter(({ isWhole }) => !isWhole).length,
    dropped: drafts.length - fair.length,
  };
}
