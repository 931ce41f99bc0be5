/**
 * Infers a shape from a few examples. Several layouts may fit them, so inputs are drafted from
 * each, and the layout whose drafts the reference can read is preferred.
 */
import { createRandom, itemAt, range } from "@games/core";
import type { Test } from "../../model/problem.js";
import { draftInput } from "../../shapes/draft-input.js";
import { readInput } from "../../shapes/read-input.js";
import type { Line } from "../../shapes/shape.js";
import { allLines, isLoop, placesIn, type Pattern, type Shape } from "../../shapes/shape.js";
import { distinct } from "../../support/collections.js";
import { linesOf, scriptOf } from "../../support/lines.js";
import type { CodeFile } from "../source/code.js";
import type { Ask } from "../white-box.js";
import { fillOutline } from "./fill-outline.js";
import { costOf } from "./layout-cost.js";
import { findLayouts, type Layout, type Step } from "./layouts.js";
import { LinePatterns } from "./line-patterns.js";
import { Outline } from "./outline.js";
import { Probes } from "./probes.js";
import { vocabularyOf, type Vocabulary } from "./vocabulary.js";

const TRIED = { layouts: 8, drafts: 16 };
const FEWEST_EVERY = 4;
/** The cost that is added to a layout if the reference can read none of its drafts. */
const COST_OF_FAILING = 45;
const LEAST_SHARE_READ = 0.6;
const ROUNDS_BEYOND_EXAMPLES = 2;
const FEWEST_LONGEST = 10;

interface Candidate {
  readonly shape: Shape;
  readonly cost: number;
  /** The share of its drafts that the reference can read. */
  readonly share: number;
}

async function outlineOf(
  layout: Layout,
  inputs: readonly string[],
  vocabulary: Vocabulary,
  ask: Ask,
): Promise<Shape> {
  async function countsMore(text: string, separator: string): Promise<boolean> {
    const lines = linesOf(inputs.find((input) => linesOf(input).includes(text)) ?? "");
    const before = await ask(scriptOf(lines));
    const items = text.split(separator);
    for (const item of distinct([itemAt(items, 0), itemAt(items, items.length - 1)])) {
      // Add one more item at the end, and then at the front. The line is a list if the reference
      // accepts both, and the item at the end changes its output.
      const [after, front] = await Promise.all(
        [`${text}${separator}${item}`, `${item}${separator}${text}`].map((longer) =>
          ask(scriptOf(lines.with(lines.indexOf(text), longer))),
        ),
      );
      if (after !== undefined && front !== undefined && after !== before) return true;
    }
    return false;
  }
  const outline = new Outline();
  const finding = new LinePatterns(outline, vocabulary, countsMore);
  const counters = [...layout.rounds.keys()].flatMap(({ counter }) => counter?.line ?? []);
  const patterns: Pattern[][] = [];
  for (const [at, column] of layout.columns.entries()) {
    patterns.push(
      counters.includes(at) ? [finding.counts(column.texts)] : await finding.of(column),
    );
  }
  function lineOf(step: Step): Line {
    if (typeof step === "number") return itemAt(patterns, step);
    const { counter, times, until, body } = step;
    const rounds = layout.rounds.get(step) ?? [];
    const kind = counter && placesIn(itemAt(patterns, counter.line))[counter.cell]?.kind;
    const longest = Math.max(FEWEST_LONGEST, ROUNDS_BEYOND_EXAMPLES * Math.max(...rounds));
    const isOpen = !counter && times === undefined && until === undefined;
    return {
      lines: body.map(lineOf),
      count: (counter ?? times) === undefined ? undefined : { kind, plus: times ?? 0 },
      lengths: [Math.min(1, ...rounds), longest],
      until,
      mayStop: isOpen || layout.stopped.has(step) ? true : undefined,
    };
  }
  return { lines: layout.steps.map(lineOf), kinds: outline.kinds };
}

/**
 * The share of a shape's drafts that the reference can read. Some drafts have the sentinel (the
 * line that ends a loop) with no items before it, to test whether any line must come first.
 */
async function shareRead(shape: Shape, ask: Ask): Promise<number> {
  const emptied = (line: Line): Line =>
    isLoop(line) && line.until !== undefined ? { ...line, lengths: [0, line.lengths[1]] } : line;
  const bare = { ...shape, lines: shape.lines.map(emptied) };
  const drafts = range(TRIED.drafts).map((at) =>
    at % FEWEST_EVERY === 0
      ? draftInput(bare, { size: "fewest" }, createRandom(at))
      : draftInput(shape, { isWide: at % 2 === 1 }, createRandom(at)),
  );
  const outputs = await Promise.all(drafts.map(async (input) => input && ask(input)));
  return outputs.filter((output) => output !== undefined).length / TRIED.drafts;
}

/**
 * The likeliest shape, which may yet be a wrong one. Undefined if no layout explains the examples.
 */
export async function inferShape(
  tests: readonly Test[],
  code: readonly CodeFile[],
  ask: Ask,
): Promise<Shape | undefined> {
  const vocabulary = vocabularyOf(
    code,
    tests.map(({ input }) => input),
  );
  const inputs = tests.map(({ input }) => tidyInput(input, vocabulary));
  const layouts = findLayouts(inputs.map(linesOf), vocabulary)
    .map((layout) => ({ layout, cost: costOf(layout, vocabulary) }))
    .sort((a, b) => a.cost - b.cost);
  const evidence = { probes: new Probes(ask), vocabulary, isOfCalls: false };
  let best: Candidate | undefined;
  for (const { layout, cost } of layouts.slice(0, TRIED.layouts)) {
    if (best && cost >= best.cost) break;
    const outline = await outlineOf(layout, inputs, vocabulary, ask);
    const examples = inputs.flatMap((input) => readInput(outline, input) ?? []);
    if (examples.length < inputs.length) continue;
    const shape = await fillOutline(outline, examples, evidence);
    const share = await shareRead(shape, ask);
    const total = cost + COST_OF_FAILING * (1 - share);
    if (!best || total < best.cost) best = { shape, share, cost: total };
  }
  return best && (best.share >= LEAST_SHARE_READ || !isJumble(best.shape)) ? best.shape : undefined;
}

/**
 * Whether the shape allows several sorts of line in any order. Such a shape fits any examples. If
 * the reference often fails on its drafts, the real input has an order that we did not find, so
 * even the drafts that it reads are not valid.
 */
const isJumble = ({ lines }: Shape): boolean =>
  allLines(lines).some(
    (line) => !isLoop(line) && line.filter(([first]) => typeof first !== "string").length > 1,
  );

/** Values may be lined up in a statement with more spaces than one. */
function tidyInput(input: string, { splitsAtSpaces }: Vocabulary): string {
  const lines = linesOf(input.trimEnd()).map((line) =>
    splitsAtSpaces ? line.trim().replace(/\s+/g, " ") : line.trimEnd(),
  );
  return scriptOf(lines);
}
