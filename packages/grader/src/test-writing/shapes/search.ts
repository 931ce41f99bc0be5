/**
 * Fills the pool: with drafts of every style, and then with inputs near those that showed something
 * new.
 */
import { createRandom, itemAt, range } from "@games/core";
import type { Test } from "../../model/problem.js";
import { draftInput, EDGE_STYLES, type Style } from "../../shapes/draft-input.js";
import { patternsIn } from "../../shapes/shape.js";
import { chooseVaried, distinct } from "../../support/collections.js";
import type { Script, WhiteBox } from "../white-box.js";
import { Pool, type Case } from "./pool.js";
import { boundaryNear, varied } from "./variations.js";

/** How many of each are tried. A warm run costs far less than a fresh one. */
const TRIES = { drafts: 120, variations: 60, boundaries: 16 };
const SHARE_WHEN_FRESH = 1 / 3;
const ROUNDS = 3;
const TRIES_FOR_AN_EDGE = 3;
const STYLES: readonly Style[] = [{}, { size: "few" }, {}, { size: "most" }];
/** Each round makes variations of this many cases, chosen to be as different as possible. */
const STARTS = 16;

/**
 * What makes a case different from others: its kinds of output line, and each pair of them in a
 * row, such as a refusal after a success.
 */
export const featuresOf = ({ templates }: Case): string[] =>
  distinct([...templates, ...templates.map((line, at) => `${templates[at - 1]}\n${line}`)]);

/**
 * Fills the pool. Returns the edge cases that every exercise should have, as a few candidates for
 * each edge style and for each single command.
 */
export async function search(
  box: WhiteBox,
  pool: Pool,
  { examples, seed, effort }: Searching,
): Promise<Case[][]> {
  const { shape } = pool;
  const random = createRandom(seed);
  const share = effort * (box.program.runWarm ? 1 : SHARE_WHEN_FRESH);
  const times = (count: number): number[] => range(Math.ceil(share * count));
  const show = (done: number): void => {
    box.onProgress({ stage: "searching", done, total: ROUNDS + 1 });
  };

  show(0);
  const choices = patternsIn(shape)
    .filter(({ length }) => length > 1)
    .flat();
  const edges: Case[][] = [];
  // In an exercise of functions, each function gets all the edge cases.
  const ownEdges = choices.flatMap((only) => EDGE_STYLES.map((style) => ({ ...style, only })));
  const styles =
    box.functions && choices.length > 0
      ? ownEdges
      : [...EDGE_STYLES, ...choices.map((only) => ({ only }))];
  for (const style of styles) {
    edges.push(
      await pool.add(range(TRIES_FOR_AN_EDGE).map(() => draftInput(shape, style, random))),
    );
  }
  for (const isWide of [false, true]) {
    const styleAt = (at: number): Style => ({ ...itemAt(STYLES, at % STYLES.length), isWide });
    await pool.add(times(TRIES.drafts).map((at) => draftInput(shape, styleAt(at), random)));
  }
  for (const round of range(ROUNDS)) {
    show(round + 1);
    const style = { isWide: round === ROUNDS - 1 };
    const cases = pool.all.filter(({ isUsual }) => isUsual || style.isWide);
    const starts: Script[] = [
      ...examples,
      ...chooseVaried(random.shuffle(cases), STARTS, featuresOf),
    ];
    await pool.add(
      times(TRIES.variations).map(() => varied(shape, random.pick(starts), style, random)),
    );
    const found = await Promise.all(
      times(TRIES.boundaries).map((at) =>
        boundaryNear(pool, random.pick(starts).input, style, createRandom(seed, round, at)),
      ),
    );
    await pool.add(found.flat());
  }
  return edges;
}

interface Searching {
  readonly examples: readonly Test[];
  readonly seed: number;
  /** The share of a full search that is made, up to 1. */
  readonly effort: number;
}
