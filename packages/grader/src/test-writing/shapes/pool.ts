/** The inputs that the reference has answered, and which of them would be fair tests. */
import { createChecker } from "../../checkers/checkers.js";
import { wordsIn } from "../../grammar/templates.js";
import type { Program } from "../../languages/language.js";
import type { Test } from "../../model/problem.js";
import type { Attempt } from "../../references/references.js";
import { isUsual, readValid } from "../../shapes/conditions.js";
import { withoutItems } from "../../shapes/edits.js";
import { plainInput, readInput } from "../../shapes/read-input.js";
import type { Shape } from "../../shapes/shape.js";
import { binarySearch, distinct, getOrCreate } from "../../support/collections.js";
import { hasEndedBadly } from "../copies.js";
import { findRivals, type DropReason, type Rival } from "../rivals.js";
import { wordsInStrings } from "../source/code.js";
import { hasTie, nudgedCopiesOf, preciseCopyOf } from "../source/rounding.js";
import { forEach, type Script, type WhiteBox } from "../white-box.js";
import { templatesOf } from "./probes.js";

export interface Case extends Script {
  /** It keeps to the usual values, and so is most likely within what the statement allows. */
  readonly isUsual: boolean;
  /** The kinds of line in its output. */
  readonly templates: readonly string[];
}

/**
 * If the reference fails on a draft, up to this many of the items that cause that are dropped from
 * it.
 */
const MOST_REPAIRS = 4;
/**
 * After this many hangs, only inputs with usual values are tried, because each hang takes the whole
 * time limit.
 */
const MOST_HANGS = 12;
/** In characters, unless an example is longer. */
const LONGEST_OUTPUT = 5000;

/**
 * Compares outputs but ignores tiny differences in decimals, in which right solutions may differ.
 */
const sameValues = createChecker("values");

export class Pool {
  readonly all: Case[] = [];
  /** The inputs that were dropped, by their reason. */
  readonly dropped = new Map<DropReason, string[]>();
  readonly shape: Shape;
  /**
   * The examples. They earn no points, so an example that shows something which no other case shows
   * is also used as a test.
   */
  readonly examples: readonly (Test & Case)[];
  readonly #box: WhiteBox;
  readonly #keywords: ReadonlySet<string>;
  readonly #attempts = new Map<string, Promise<Attempt>>();
  readonly #disputes = new Map<string, Promise<DropReason | undefined>>();
  readonly #seen: Set<string>;
  #rivals: Promise<{ rivals: Rival[]; precise: Program | undefined }> | undefined;

  constructor(box: WhiteBox, shape: Shape, examples: readonly Test[]) {
    this.#box = box;
    this.shape = shape;
    this.#keywords = wordsInStrings(box.code);
    this.examples = examples.map((test) => ({
      ...test,
      isUsual: true,
      templates: this.#templatesOf(test.input, test.expected),
    }));
    this.#seen = new Set(examples.map(({ input }) => plainInput(input.trimEnd())));
  }

  #attempt(input: string): Promise<Attempt> {
    return getOrCreate(this.#attempts, input, () =>
      this.#box.references.attempt(this.#box.program, input),
    );
  }

  /** What kinds of line the reference prints for an input, or why it gives no answer. */
  async outcomeOf(input: string): Promise<string> {
    const { output, unfairness } = await this.#attempt(input);
    return unfairness ?? this.#templatesOf(input, output).join("\n");
  }

  #templatesOf(input: string, output: string): string[] {
    return templatesOf(input, output.trimEnd(), (word) => this.#keywords.has(word));
  }

  /** Whether a kind of line has words of the reference's own, and is not only data. */
  isMessage(template: string): boolean {
    const words = wordsIn(template);
    return words.length > 0 && words.every((word) => this.#keywords.has(word));
  }

  /** Removes from the input's last loop or list the first item that makes the reference fail. */
  async #repaired(input: string): Promise<string | undefined> {
    const read = readInput(this.shape, input);
    const group = read?.groups.at(-1);
    if (!read || !group || group.items.length < 2) return undefined;
    const { length } = group.items;
    const fails = async (count: number): Promise<boolean> =>
      (await this.#attempt(withoutItems(read, group, count + 1, length))).unfairness !== undefined;
    const at = await binarySearch(fails, length - 1);
    const shorter = withoutItems(read, group, at, at + 1);
    return readValid(this.shape, shorter) ? shorter : undefined;
  }

  /**
   * Cuts an input at the point where the reference stops reading it. This is done only for a loop
   * that may stop early (`mayStop`).
   */
  async #trimmed(input: string, output: string): Promise<string> {
    const group = readInput(this.shape, input)?.groups.at(-1);
    const [first] = group?.items ?? [];
    if (
      !group ||
      !first ||
      !("mayStop" in group.repetition) ||
      !group.repetition.mayStop ||
      group.counter
    ) {
      return input;
    }
    const startOf = (count: number): string => input.slice(0, group.items[count]?.to);
    const givesSame = async (other: string): Promise<boolean> => {
      const attempt = await this.#attempt(other);
      return !attempt.unfairness && attempt.output === output;
    };
    // The same output for a shorter input is not proof, because a program may treat the end of the
    // input as the sentinel. So it must also ignore extra lines after that point.
    const isEnough = async (count: number): Promise<boolean> =>
      (await givesSame(startOf(count))) && givesSame(startOf(count) + input.slice(first.from));
    return startOf(await binarySearch(isEnough, group.items.length));
  }

  #flawOf({ output, unfairness }: Attempt): DropReason | undefined {
    const lengths = this.examples.map(({ expected }) => expected.trim().length);
    if (unfairness) return unfairness;
    if (output.trim() === "" && !lengths.includes(0)) return "no output";
    return output.length > Math.max(LONGEST_OUTPUT, ...lengths) ? "too long" : undefined;
  }

  async #caseOf(draft: string): Promise<Case | { input: string; reason: DropReason }> {
    let input = draft;
    let attempt = await this.#attempt(input);
    for (
      let left = MOST_REPAIRS;
      left > 0 && attempt.unfairness && attempt.unfairness !== "hang";
      left--
    ) {
      const shorter = await this.#repaired(input);
      if (shorter === undefined) break;
      input = shorter;
      attempt = await this.#attempt(input);
    }
    const reason = this.#flawOf(attempt);
    if (reason) return { input: draft, reason };
    input = await this.#trimmed(input, attempt.output);
    const read = readInput(this.shape, input);
    const templates = this.#templatesOf(input, attempt.output);
    return {
      input,
      expected: attempt.output,
      isUsual: read !== undefined && isUsual(this.shape, read),
      templates,
    };
  }

  #drop(input: string, reason: DropReason): void {
    getOrCreate(this.dropped, reason, () => []).push(input);
  }

  /** Gives the cases that are new. They join the pool in their order, however many run at once. */
  async add(drafts: readonly (string | undefined)[]): Promise<Case[]> {
    const isSlow = (this.dropped.get("hang")?.length ?? 0) >= MOST_HANGS;
    const wanted = distinct(drafts).flatMap((input) => {
      const read =
        input === undefined || this.#seen.has(input) ? undefined : readValid(this.shape, input);
      return read && (!isSlow || isUsual(this.shape, read)) ? read.input : [];
    });
    const found = await forEach(
      { ...this.#box, onProgress: () => undefined },
      "searching",
      wanted,
      (input) => this.#caseOf(input),
    );
    const added: Case[] = [];
    for (const each of found) {
      if (this.#seen.has(each.input)) continue;
      this.#seen.add(each.input);
      if ("reason" in each) this.#drop(each.input, each.reason);
      else added.push(each);
    }
    for (const input of wanted) this.#seen.add(input);
    this.all.push(...added);
    return added;
  }

  async #findRivals(): Promise<{ rivals: Rival[]; precise: Program | undefined }> {
    const { code, copies } = this.#box;
    const rivals = await findRivals(this.#box, this.examples);
    for (const texts of nudgedCopiesOf(code)) {
      const program = await copies.with(texts);
      if (program) rivals.push({ program, reason: "rounding" });
    }
    const texts = preciseCopyOf(code);
    return { rivals, precise: texts.size > 0 ? await copies.with(texts) : undefined };
  }

  async #findDispute({ input, expected }: Script): Promise<DropReason | undefined> {
    const { references, acceptsOther, isRefused } = this.#box;
    if (await isRefused({ input, expected })) return "refused";
    const { rivals, precise } = await (this.#rivals ??= this.#findRivals());
    for (const { program, reason } of rivals) {
      const attempt = await references.attempt(program, input);
      if (hasEndedBadly(attempt)) return reason;
      if (
        sameValues(expected, attempt.output) &&
        !(await acceptsOther({ input, expected }, attempt.output))
      ) {
        return reason;
      }
    }
    if (hasTie(expected, precise ? (await references.attempt(precise, input)).output : expected)) {
      return "rounding";
    }
    // The search ran in a warm process, and a test must hold in a fresh one too.
    const fresh = await references.attemptFresh(this.#box.program, input);
    return fresh.unfairness ?? (fresh.output === expected ? undefined : "varies");
  }

  /**
   * Says why another right solution could give a different answer, or undefined if the script is
   * fair. This takes several runs, so call it only for scripts that are likely to become tests.
   */
  disputeOf(script: Script): Promise<DropReason | undefined> {
    const isExample = this.examples.some(({ input }) => input === script.input);
    return getOrCreate(this.#disputes, script.input, async () =>
      isExample ? undefined : this.#findDispute(script),
    );
  }

  /**
   * All the dropped inputs, including those that `disputeOf` found unfair. The order does not
   * depend on which run ended first.
   */
  async allDropped(): Promise<Map<DropReason, string[]>> {
    for (const { input } of this.all) {
      const reason = await this.#disputes.get(input);
      if (reason) this.#drop(input, reason);
    }
    return this.dropped;
  }
}
