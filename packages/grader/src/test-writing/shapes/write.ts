/**
 * Writes tests of a shape: its edge cases, each kind of answer, and what catches each small change.
 */
import { tokensOf } from "../../grammar/tokens.js";
import type { Program } from "../../languages/language.js";
import type { Shape } from "../../shapes/shape.js";
import { chooseVaried, distinct, groupBy } from "../../support/collections.js";
import { chooseChanges, tryChanges, wrongLine } from "../strength.js";
import { forEach, type WhiteBox } from "../white-box.js";
import { chooseBest, effortOf, type Draft, type Writing } from "../writing.js";
import { Pool, type Case } from "./pool.js";
import { featuresOf, search } from "./search.js";

/**
 * At most this many tests are added to cover the kinds of output line. With free-form output, every
 * input could have a new kind.
 */
const MOST_FOR_ANSWERS = 14;
/**
 * Give up on catching a change after this many inputs that catch it have turned out to be unfair.
 */
const MOST_UNFAIR = 12;

/** Where the usual values give fewer tests than this, others are used too. */
const FEWEST_WITH_UNUSUAL = 15;

/** An unusual value is used only where no usual one shows the same. */
const usualFirst = (cases: readonly Case[]): Case[] =>
  cases.toSorted((a, b) => Number(b.isUsual) - Number(a.isUsual));

async function firstFair(pool: Pool, cases: Iterable<Case>): Promise<Case | undefined> {
  for (const each of cases) {
    if (!(await pool.disputeOf(each))) return each;
  }
  return undefined;
}

/** A case for each kind of line that the chosen ones do not print. */
async function casesForAnswers(pool: Pool, chosen: readonly Case[]): Promise<Case[]> {
  const printed = new Set(chosen.flatMap(({ templates }) => templates));
  const found: Case[] = [];
  for (const each of usualFirst([...pool.all, ...pool.examples])) {
    const isDrafted = each.isUsual && pool.all.includes(each);
    const isNew = each.templates.some(
      (line) => !printed.has(line) && (isDrafted || pool.isMessage(line)),
    );
    if (!isNew || found.length === MOST_FOR_ANSWERS || (await pool.disputeOf(each))) continue;
    found.push(each);
    for (const line of each.templates) printed.add(line);
  }
  return found;
}

async function hunt(box: WhiteBox, pool: Pool, copy: Program): Promise<Case | undefined> {
  let unfair = 0;
  for (const each of usualFirst([...pool.all, ...pool.examples])) {
    if ((await wrongLine(box, copy, each)) === undefined) continue;
    if (!(await pool.disputeOf(each))) return each;
    if (++unfair === MOST_UNFAIR) break;
  }
  return undefined;
}

/**
 * Adds tests until there are enough. If the inputs are calls, each function gets about the same
 * number of tests, and so the same share of the points.
 */
async function fillUp(
  { functions }: WhiteBox,
  pool: Pool,
  scripts: Case[],
  wanted: number,
): Promise<void> {
  const subjectOf = ({ input }: Case): string =>
    tokensOf(input).find((word) => functions?.includes(word)) ?? "";
  const subjects = groupBy(pool.all, subjectOf);
  const most = Math.max(
    0,
    ...[...groupBy(scripts, subjectOf).values()].map(({ length }) => length),
  );
  const share = subjects.size > 1 ? Math.max(most, Math.ceil(wanted / subjects.size)) : wanted;
  for (const [subject, cases] of subjects) {
    let count = scripts.filter((each) => subjectOf(each) === subject).length;
    for (const each of usualFirst([...chooseVaried(cases, 2 * share, featuresOf), ...cases])) {
      const isNeeded = count < (each.isUsual ? share : Math.min(share, FEWEST_WITH_UNUSUAL));
      if (!isNeeded || scripts.includes(each) || (await pool.disputeOf(each))) continue;
      scripts.push(each);
      count++;
    }
  }
}

export async function writeShapeTests(
  box: WhiteBox,
  shape: Shape,
  writing: Writing,
): Promise<Draft> {
  const { examples, seed, count, fewest } = writing;
  const effort = effortOf(writing);
  const pool = new Pool(box, shape, examples);
  const edges = await search(box, pool, { examples, seed, effort });
  const atEdges = (await forEach(box, "writing", edges, (some) => firstFair(pool, some))).flatMap(
    (each) => each ?? [],
  );
  // If no draft was usable, write no tests. Copies of the examples alone would test nothing new.
  const first = pool.all.length > 0 ? [...atEdges, ...(await casesForAnswers(pool, atEdges))] : [];
  const changes = first.length > 0 ? chooseChanges(box, { seed, effort }) : [];
  const trials = await tryChanges(box, changes, first, (copy) => hunt(box, pool, copy));
  let scripts = distinct([...first, ...trials.flatMap(({ caughtBy }) => caughtBy ?? [])]);

  await fillUp(box, pool, scripts, count ?? fewest);
  if (count !== undefined) {
    scripts = chooseBest(scripts, trials, count, ({ templates }) => templates);
  }
  const printed = pool.all.map(({ expected }) => expected).join("");
  return {
    scripts,
    trials,
    rules: [],
    printed,
    dropped: await pool.allDropped(),
    droppedUnit: box.functions ? "call" : "input",
  };
}
