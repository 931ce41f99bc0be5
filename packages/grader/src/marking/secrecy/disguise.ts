/** Makes a script that a student may see out of a secret test that their solution fails. */
import { createRandom, type Random } from "@games/core";
import type { Guide, Reference, Test } from "../../model/problem.js";
import { digestOf } from "../../support/digest.js";
import { linesOf, scriptOf } from "../../support/lines.js";
import { Budget } from "../budget.js";
import { runFresh, runWarm, type TestContext, type TestRun } from "../test-run.js";
import { MOST_NAMES_IN_A_PATTERN, namesIn, withFreshNames, type NameStyle } from "./fresh-names.js";
import { FreshNumbers, keepsSortedLists } from "./fresh-numbers.js";
import { Pictures } from "./pictures.js";

/** Random letters may happen to hide the fault, so those styles get more than one try. */
const NAME_STYLES: readonly NameStyle[] = [
  "plain",
  "same shape",
  "same shape",
  "same shape",
  "same pattern",
];
const TRIES_FOR_A_NUMBER = 3;
/**
 * If a script has only one or two numbers, keeping one would reveal much of the test. So this many
 * tries are shared among them.
 */
const TRIES_FOR_ALL_NUMBERS = 100;
const FEW_NUMBERS = 2;
const TRIES_FOR_A_PICTURE = 40;
const TRIES_FOR_A_NEW_INPUT = 100;
/** A script that keeps more of its secret test than this would give that test away. */
const MOST_NUMBERS_KEPT = 12;
const MOST_LINES_KEPT = 6;
/** Of each test, this much is read to learn which numbers are allowed. */
const SAMPLED_CHARACTERS = 20_000;

export interface Disguising {
  readonly guide: Guide;
  readonly testing: TestContext;
  readonly tests: readonly Test[];
  readonly seconds: number;
}

const plainLines = (input: string): string[] => linesOf(input.trim()).map((line) => line.trim());

function testsWith(input: string, tests: readonly Test[]): Test[] {
  const text = plainLines(input).join("\n");
  return tests.filter((test) => plainLines(test.input).join("\n") === text);
}

function givesAway(
  input: string,
  tests: readonly Test[],
  source: Test,
  keywords: ReadonlySet<string>,
): boolean {
  const lines = plainLines(input);
  const twins = testsWith(input, tests);
  if (twins.length > 0) return twins.every(({ isSecret }) => isSecret);
  const secretLines = new Set(plainLines(source.input));
  // A command that takes no data, such as `Report`, is the same in every script.
  const isBare = (line: string): boolean => keywords.has(line.toLowerCase());
  const kept = lines.filter((line) => secretLines.has(line) && line !== "" && !isBare(line));
  return kept.length > MOST_LINES_KEPT;
}

/** Tries scripts in the place of a failed one, within a budget. */
class Search {
  readonly #how: Disguising;
  readonly #reference: Reference;
  readonly #failed: TestRun;
  readonly budget: Budget;
  /** Replacement rows for the script's pictures (see `Pictures`), by line index. */
  pictures: ReadonlyMap<number, string> = new Map();

  constructor(how: Disguising, reference: Reference, failed: TestRun) {
    this.#how = how;
    this.#reference = reference;
    this.#failed = failed;
    this.budget = new Budget(how.seconds, how.testing);
  }

  /** The run, if this is a fair script on which the solution fails in the same way. */
  async failureOn(script: readonly string[]): Promise<TestRun | undefined> {
    const { guide, testing } = this.#how;
    const lines = script.map((line, at) => this.pictures.get(at) ?? line);
    const input = scriptOf(lines);
    const valid = guide.shrinking ? guide.shrinking.makeValid(lines) : lines;
    // If `makeValid` drops a line, the statement does not define its answer, so the script is
    // unfair.
    const isValid = valid !== undefined && valid.length >= lines.length;
    if (!isValid || this.budget.isSpent()) return undefined;
    const expected = await this.#reference.answer(input);
    if (expected === undefined) {
      this.budget.charge(undefined);
      return undefined;
    }
    const test = { ...this.#failed.test, input, expected };
    const outcome = (await runWarm(testing, test)) ?? (await runFresh(testing, test));
    this.budget.charge(outcome);
    if (outcome.verdict !== this.#failed.verdict) return undefined;
    const isFair = (await this.#reference.confirms?.(input, expected)) ?? true;
    return isFair ? outcome : undefined;
  }
}

async function replacePictures(
  search: Search,
  failed: TestRun,
  pictures: Pictures,
  random: Random,
): Promise<TestRun | undefined> {
  if (pictures.isEmpty) return failed;
  for (let tries = 0; tries < TRIES_FOR_A_PICTURE; tries++) {
    const shuffled = pictures.shuffle(random);
    if (!shuffled) return undefined;
    search.pictures = shuffled;
    const failure = await search.failureOn(linesOf(failed.test.input));
    if (failure) return failure;
  }
  return undefined;
}

async function replaceNames(
  search: Search,
  failed: TestRun,
  lines: readonly string[],
  keywords: ReadonlySet<string>,
  random: Random,
): Promise<TestRun | undefined> {
  const { length } = namesIn(lines, keywords);
  if (length === 0) return failed;
  for (const style of NAME_STYLES) {
    if (style === "same pattern" && length > MOST_NAMES_IN_A_PATTERN) continue;
    const renamed = withFreshNames(lines, keywords, style, random);
    const failure = renamed && (await search.failureOn(renamed));
    if (failure) return failure;
  }
  return undefined;
}

/**
 * Replaces as many numbers as possible while the solution still fails. It first tries all of them
 * at once. If the failure goes away, it tries each half, and so on down to single numbers.
 */
async function replaceNumbers(
  search: Search,
  failed: TestRun,
  numbers: FreshNumbers,
): Promise<TestRun | undefined> {
  const lines = linesOf(failed.test.input);
  const seen = new Set([scriptOf(numbers.linesWith(new Map()))]);
  let failure = failed;
  let replacements = new Map<string, string>();
  let kept = 0;
  const { length } = numbers.all;
  const triesForOne = length <= FEW_NUMBERS ? TRIES_FOR_ALL_NUMBERS / length : TRIES_FOR_A_NUMBER;

  async function tryToReplace(some: readonly string[]): Promise<boolean> {
    const tried = new Map([...replacements, ...numbers.draw(some)]);
    const changed = numbers.linesWith(tried);
    if (seen.has(scriptOf(changed))) return false;
    seen.add(scriptOf(changed));
    const found = keepsSortedLists(lines, changed) ? await search.failureOn(changed) : undefined;
    if (!found) return false;
    failure = found;
    replacements = tried;
    return true;
  }

  // The list grows as groups are split, and the loop goes on to the halves.
  const groups = numbers.all.length > 0 ? [numbers.all] : [];
  for (const group of groups) {
    // Give up if time has run out, because the numbers not tried yet would be shown for no reason.
    // Also give up if too many numbers had to stay.
    if (search.budget.isSpent() || kept > MOST_NUMBERS_KEPT) return undefined;
    const mostTries = group.length === 1 ? triesForOne : 1;
    let isReplaced = false;
    for (let tries = 0; tries < mostTries && !isReplaced; tries++) {
      isReplaced = await tryToReplace(group);
    }
    if (isReplaced) continue;
    const half = Math.floor(group.length / 2);
    if (half === 0) kept++;
    else groups.push(group.slice(0, half), group.slice(half));
  }
  return kept > MOST_NUMBERS_KEPT ? undefined : failure;
}

/**
 * Makes a failing script that a student may see. `failed` is a run on the secret test `source`, or
 * on its shrunk version. The result has new names, and keeps only the numbers that the failure
 * needs. Undefined if no such script is found.
 */
export async function disguise(
  how: Disguising,
  failed: TestRun,
  source: Test,
): Promise<TestRun | undefined> {
  const { guide, testing, tests } = how;
  const { reference, keywords = new Set() } = guide;
  if (!reference || how.seconds === 0) return undefined;
  // Tests from --tests may be for another exercise than the reference solves.
  const answer = await reference.answer(failed.test.input);
  if (answer === undefined || testing.checker(failed.test.expected, answer)) return undefined;

  // The seed is a secret too, or a student could undo the replacements.
  const random = createRandom(digestOf(source));
  const search = new Search(how, reference, failed);
  const inputs = tests.map(({ input }) => input.slice(0, SAMPLED_CHARACTERS));
  const pictures = new Pictures(linesOf(failed.test.input), inputs, keywords);
  const rest = ({ test }: TestRun): string[] => pictures.mask(linesOf(test.input));
  const redrawn = await replacePictures(search, failed, pictures, random);
  const renamed = redrawn && (await replaceNames(search, redrawn, rest(redrawn), keywords, random));
  if (!renamed) return undefined;
  const numbers = new FreshNumbers(rest(renamed), inputs, keywords, random);
  const found = await replaceNumbers(search, renamed, numbers);
  // If no number was changed and no line was dropped, it is just the secret test with other names.
  const isWhole = plainLines(failed.test.input).length === plainLines(source.input).length;
  if (found === renamed && isWhole && numbers.all.length >= FEW_NUMBERS) return undefined;
  if (!found || givesAway(found.test.input, tests, source, keywords)) return undefined;
  return confirmed(testing, found);
}

/**
 * Repeats a warm run in a fresh process. A warm process has seen the secret tests and could print
 * them, so its output is never shown.
 */
async function confirmed(testing: TestContext, found: TestRun): Promise<TestRun | undefined> {
  if (!found.isWarm) return found;
  const fresh = await runFresh(testing, found.test);
  return fresh.verdict === "accepted" ? undefined : fresh;
}

/**
 * Looks for a failure on new random inputs. It is used when a secret test cannot be disguised, and
 * works only if the problem can draft inputs.
 */
export async function failureOnNewInput(
  how: Disguising,
  failed: TestRun,
  source: Test,
): Promise<TestRun | undefined> {
  const {
    guide: { reference, draft },
    testing,
    tests,
  } = how;
  if (!reference || !draft) return undefined;
  const random = createRandom(digestOf(source));
  const search = new Search(how, reference, failed);
  for (let tries = 0; tries < TRIES_FOR_A_NEW_INPUT; tries++) {
    const input = draft(random);
    const found =
      input !== undefined &&
      testsWith(input, tests).length === 0 &&
      (await search.failureOn(linesOf(input)));
    if (found) return confirmed(testing, found);
  }
  return undefined;
}
