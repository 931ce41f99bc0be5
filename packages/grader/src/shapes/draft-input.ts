/**
 * Writes a random input from a shape. Each input has a style, such as "all numbers equal", because
 * different styles find different bugs.
 */
import { itemAt, range, type Random } from "@games/core";
import { allowsExceptions, refers, type NameShape, type NumberRange } from "../grammar/grammar.js";
import { NUMBER_STYLES, Numbers, oneIn, plainName, printNumber } from "../grammar/values.js";
import { getOrCreate } from "../support/collections.js";
import { readValid } from "./conditions.js";
import { drawRepetitiveText, drawText } from "./draw-text.js";
import { edited, type Edit } from "./edits.js";
import { readInput, valuesOf, type ReadInput } from "./read-input.js";
import {
  countKinds,
  isLoop,
  kindAt,
  type Bounds,
  type Line,
  type List,
  type Loop,
  type Pattern,
  type Place,
  type Repetition,
  type Shape,
  type ValueKind,
} from "./shape.js";

export interface Style {
  /**
   * The input may go outside the `usual` numbers and lengths, and may use names in the unusual way.
   */
  readonly isWide?: boolean;
  readonly size?: "fewest" | "few" | "most";
  /** The order of all the numbers of each kind. */
  readonly order?: "equal" | "rising" | "falling";
  /** Every number whose range allows it is negative. */
  readonly isNegative?: boolean;
  /** Many numbers are at the low or the high end of their usual range. */
  readonly isAtEnds?: boolean;
  /** Where a line can have several patterns and this is one of them, this one is always chosen. */
  readonly only?: Pattern;
}

/** Styles for the edge cases on which a student's first attempt most often fails. */
export const EDGE_STYLES: readonly Style[] = [
  { size: "fewest" },
  { size: "few" },
  { size: "most" },
  { order: "equal" },
  { order: "rising" },
  { order: "falling" },
  { isAtEnds: true },
  { isAtEnds: true, size: "most" },
  { isNegative: true },
  { isNegative: true, size: "fewest" },
];

// One value is picked from each of these lists, so a value that stands twice is twice as likely.
const WEIGHTS = [0, 1, 1, 2, 4, 12];
/** How often a name is used in the unusual way (repeated or unknown): 3 means one time in three. */
const EXCEPTION_ODDS = [2, 3, 6];
/**
 * How often a number in a command is chosen as an index into a list or a text: 4 means one time in
 * four.
 */
const INDEX_ODDS = [1, 1, 2, 4, Infinity];

const FEW = 3;
const UNIFORM_ODDS = 3;
const WHOLE_TEXT_ODDS = 4;
const NAME_ATTEMPTS = 30;
const DRAFT_ATTEMPTS = 10;

export class Drafter {
  readonly #shape: Shape;
  readonly #style: Style;
  readonly #random: Random;
  readonly #numbers: Numbers;
  readonly #counts: ReadonlySet<string>;
  readonly #exceptionOdds: number;
  readonly #indexOdds: number;
  readonly #drawn = new Map<string, string[]>();
  /** The latest number of each count, and the latest length of each list and text. */
  readonly #sizes = new Map<string, number>();
  readonly #mixes = new Map<object, readonly number[]>();

  constructor(shape: Shape, style: Style, random: Random) {
    this.#shape = shape;
    this.#style = style;
    this.#random = random;
    this.#numbers = new Numbers(random.pick(NUMBER_STYLES), random);
    this.#counts = countKinds(shape);
    this.#exceptionOdds = random.pick(EXCEPTION_ODDS);
    this.#indexOdds = random.pick(INDEX_ODDS);
  }

  lines(lines: readonly Line[]): string {
    return lines
      .map((line) => (isLoop(line) ? this.#loop(line) : `${this.#oneOf(line)}\n`))
      .join("");
  }

  #loop(loop: Loop): string {
    const { only } = this.#style;
    const isShort = loop.lines.some((line) => !isLoop(line) && only && line.includes(only));
    const length = this.#lengthOf(loop, loop.lengths, isShort ? "few" : this.#style.size);
    const body = range(length).map(() => this.lines(loop.lines));
    return body.join("") + (loop.until === undefined ? "" : `${loop.until}\n`);
  }

  #lengthOf({ count }: Repetition, bounds: Bounds, size = this.#style.size): number {
    const counted = count?.kind === undefined ? 0 : this.#sizes.get(count.kind);
    return count && counted !== undefined
      ? Math.max(0, counted + count.plus)
      : this.#size(bounds, size);
  }

  #size([least, most]: Bounds, size = this.#style.size): number {
    if (size === "fewest") return least;
    if (size === "most") return most;
    // A sorted style needs at least a few items, or the order would not show.
    const from = Math.min(most, Math.max(least, this.#style.order ? FEW : 1));
    const to = size === "few" ? Math.min(most, from + FEW - 1) : most;
    return from + this.#random.int(to - from + 1);
  }

  /**
   * Picks an item with random weights that stay the same for the whole input. So some inputs use
   * one choice many times, and some never use it.
   */
  #pick<Item>(key: object, items: readonly Item[]): Item {
    const mix = getOrCreate(this.#mixes, key, () => {
      const places = items.flatMap((_, at) => Array<number>(this.#random.pick(WEIGHTS)).fill(at));
      return places.length > 0 ? places : range(items.length);
    });
    return itemAt(items, this.#random.pick(mix));
  }

  #oneOf(patterns: readonly Pattern[]): string {
    const pattern =
      patterns.find((each) => each === this.#style.only) ?? this.#pick(patterns, patterns);
    const isCommand = typeof pattern[0] === "string";
    return pattern
      .map((part) => (typeof part === "string" ? part : this.value(part, isCommand)))
      .join("");
  }

  #boundsOf({ usual }: ValueKind, whole: Bounds): Bounds {
    // Even a wide input keeps about half of its values usual. Otherwise few inputs would be fair
    // tests.
    return usual && !(this.#style.isWide && oneIn(2, this.#random)) ? usual : whole;
  }

  value(place: Place, isCommand = false): string {
    const kind = kindAt(this.#shape, place);
    if (kind.list) return this.#list(place.kind, kind, kind.list);
    const drawn = getOrCreate(this.#drawn, place.kind, () => []);
    const text =
      this.#usesOld(place, kind) && drawn.length > 0
        ? this.#random.pick(drawn)
        : this.#fresh(place, kind, drawn, isCommand);
    drawn.push(text);
    if (this.#counts.has(place.kind)) this.#sizes.set(place.kind, Number(text));
    else if (kind.letters !== undefined && drawn.length === 1) {
      this.#sizes.set(place.kind, text.length);
    }
    return text;
  }

  #list(name: string, kind: ValueKind, list: List): string {
    const length = this.#lengthOf(list, this.#boundsOf(kind, list.lengths));
    const items = range(length).map(() => this.#oneOf(list.patterns));
    this.#sizes.set(name, length);
    if (list.isSorted) items.sort((a, b) => Number(a) - Number(b));
    return items.join(list.separator);
  }

  #usesOld({ use }: Place, { names }: ValueKind): boolean {
    const isException = oneIn(this.#exceptionOdds, this.#random);
    if (use === undefined) return names !== undefined && isException === oneIn(2, this.#random);
    const breaksHabit = allowsExceptions({ use }) && this.#style.isWide === true && isException;
    return refers({ use }) !== breaksHabit;
  }

  #fresh(place: Place, kind: ValueKind, drawn: readonly string[], isCommand: boolean): string {
    let text = this.#draw(place, kind, isCommand);
    const mustDiffer = place.use !== undefined;
    for (let left = NAME_ATTEMPTS; mustDiffer && drawn.includes(text) && left > 0; left--) {
      text = this.#draw(place, kind, isCommand);
    }
    return text;
  }

  #draw(place: Place, kind: ValueKind, isCommand: boolean): string {
    const { words, numbers, names, once = [] } = kind;
    const common = words.filter((word) => !once.includes(word));
    const isWord = common.length > 0 && oneIn(FEW, this.#random);
    if (numbers && !isWord) {
      return this.#inStep(this.#number(place, kind, numbers, isCommand), kind);
    }
    if (names && !isWord) return this.#text(kind, names);
    return this.#pick(kind, common.length > 0 ? common : words);
  }

  #inStep(text: string, { usualStep, numbers }: ValueKind): string {
    if (usualStep === undefined || (this.#style.isWide && oneIn(2, this.#random))) return text;
    const multiple = Math.ceil(Number(text) / usualStep) * usualStep;
    return multiple <= (numbers?.to ?? 0) ? printNumber(multiple, numbers?.decimals ?? 0) : text;
  }

  #number(place: Place, kind: ValueKind, numbers: NumberRange, isCommand: boolean): string {
    const random = this.#random;
    const [from, most] = this.#boundsOf(kind, [numbers.from, numbers.to]);
    if (this.#counts.has(place.kind)) return `${this.#size([from, most])}`;
    const limit = this.#sizes.get(kind.upTo ?? "");
    if (limit !== undefined) return `${from + random.int(Math.max(1, limit - from + 1))}`;
    const to = this.#style.isNegative && from <= -1 ? Math.min(most, -1) : most;
    if (this.#style.isAtEnds && oneIn(2, random)) {
      return printNumber(random.pick([from, from, to]), numbers.decimals);
    }
    const isWithin = (value: number): boolean => value >= from && value <= to;
    const sizes = [...this.#sizes.values()];
    if (isCommand && sizes.length > 0 && random.float() < 1 / this.#indexOdds) {
      const size = random.pick(sizes);
      const index = oneIn(FEW, random)
        ? random.pick([0, size - 1, size])
        : random.int(Math.max(1, size));
      if (isWithin(index)) return index.toFixed(numbers.decimals);
    }
    if (oneIn(UNIFORM_ODDS, random)) {
      return printNumber(from + random.float() * (to - from), numbers.decimals);
    }
    return this.#numbers.draw({
      ...numbers,
      from,
      to,
      favourites: numbers.favourites.filter(isWithin),
    });
  }

  #text(kind: ValueKind, names: NameShape): string {
    const random = this.#random;
    const whole = this.#drawn.get(kind.partOf ?? "")?.at(-1);
    if (whole && !oneIn(WHOLE_TEXT_ODDS, random)) {
      const from = random.int(whole.length);
      return whole.slice(from, from + 1 + random.int(FEW)).trim() || whole;
    }
    if (kind.letters === undefined) {
      return oneIn(2, random) ? random.pick(names.like) : plainName(names, random);
    }
    const length = this.#size(this.#boundsOf(kind, [names.shortest, names.longest]));
    if (length === 0) return "";
    const text =
      this.#style.order === "equal"
        ? drawRepetitiveText(names.like, random)
        : drawText(names.like, kind.letters, length, random);
    return text.length >= names.shortest && text.length <= names.longest
      ? text
      : random.pick(names.like);
  }
}

/**
 * Finishes a draft: sorts the numbers of each kind as the style asks, and puts each required word
 * (`once`, `atLeastOnce`) in a random place.
 */
function arranged(shape: Shape, read: ReadInput, { order }: Style, random: Random): string {
  const counts = countKinds(shape);
  const edits = [...shape.kinds].flatMap(
    ([name, { numbers, once = [], atLeastOnce = [] }]): Edit[] => {
      const values = valuesOf(read, name);
      const needed = [...once, ...atLeastOnce];
      if (needed.length > 0) {
        return random
          .shuffle(values)
          .slice(0, needed.length)
          .map((value, at) => ({ ...value, text: itemAt(needed, at) }));
      }
      if (!order || !numbers || counts.has(name)) return [];
      const texts = values.map(({ text }) => text).sort((a, b) => Number(a) - Number(b));
      if (order === "falling") texts.reverse();
      if (order === "equal") texts.fill(values[0]?.text ?? "");
      return values.map((value, at) => ({ ...value, text: itemAt(texts, at) }));
    },
  );
  return edited(read.input, edits);
}

/** Undefined if no valid input of this style turns up. */
export function draftInput(shape: Shape, style: Style, random: Random): string | undefined {
  for (let attempt = 0; attempt < DRAFT_ATTEMPTS; attempt++) {
    const read = readInput(shape, new Drafter(shape, style, random).lines(shape.lines));
    const input = read && arranged(shape, read, style, random);
    if (input !== undefined && readValid(shape, input)) return input;
  }
  return undefined;
}
