/**
 * Writes a random script from a grammar. A script has one or more "episodes". Each has its own
 * names, mix of commands and style of values, because different mixes find different bugs.
 */
import { itemAt, type Random } from "@games/core";
import {
  allowsExceptions,
  creates,
  usedKey,
  type Form,
  type Grammar,
  type Kind,
  type Slot,
} from "../../grammar/grammar.js";
import {
  drawName,
  NAME_STYLES,
  NUMBER_STYLES,
  Numbers,
  oneIn,
  type NameStyle,
} from "../../grammar/values.js";
import { getOrCreate } from "../../support/collections.js";

// One value is picked from each of these lists, so a value that stands twice is twice as likely.
const EPISODE_COUNTS = [1, 1, 2, 1, 3, 2, 5, 8];
const EPISODE_LENGTHS = [6, 12, 20, 30, 60];
const POOL_SIZES = [1, 2, 2, 3, 3, 4, 6, 14];
const WEIGHTS = [0, 1, 1, 2, 2, 4, 10];
const LIST_LENGTHS = [2, 4, 8, 30];
/** One time in this many, a slot that allows it gets a repeated or an unknown name. */
const EXCEPTION_ODDS = [Infinity, 12, 5];

/**
 * Every third script repeats one command many times, to find limits such as an array that is too
 * small.
 */
const STRESS_EVERY = 3;
const STRESS_REPEATS = 40;
/**
 * The repeated command gets many names in one slot. Its other slots get only this many, so that the
 * same names are used again and again.
 */
const FEW_NAMES = 2;
const NAME_ATTEMPTS = 20;

// Each of these things happens one time in so many.
const NO_OPENING_ODDS = 5;
const NAME_BEYOND_POOL_ODDS = 3;
const WORD_FOR_NUMBER_ODDS = 4;
const ONE_WORD_ONLY_ODDS = 3;

const repeat = (form: Form, times: number): Form[] => Array<Form>(times).fill(form);

const createsOneName = (slot: Slot): boolean => creates(slot) && !slot.isList;

/** The names that a script has created, by kind. */
type NamePool = Map<string, string[]>;

class Episode {
  readonly #grammar: Grammar;
  readonly #random: Random;
  readonly #scriptPool: NamePool;
  readonly #nameStyle: NameStyle;
  readonly #numbers: Numbers;
  readonly #exceptionOdds: number;
  readonly #longestList: number;
  readonly #pool: NamePool = new Map();
  readonly #used = new Set<string>();
  readonly #poolSizes = new Map<string, number>();
  readonly #wordChoices = new Map<string, readonly string[]>();

  constructor(grammar: Grammar, scriptPool: NamePool, nameStyle: NameStyle, random: Random) {
    this.#grammar = grammar;
    this.#random = random;
    this.#scriptPool = scriptPool;
    this.#nameStyle = nameStyle;
    this.#numbers = new Numbers(random.pick(NUMBER_STYLES), random);
    this.#exceptionOdds = random.pick(EXCEPTION_ODDS);
    this.#longestList = random.pick(LIST_LENGTHS);
  }

  /**
   * Writes the commands in the order that most examples have: first those that create names, then
   * the others in the grammar's order, then in any order.
   */
  write(stressed?: Form): string[] {
    const { forms } = this.#grammar;
    const creators = forms.filter(({ slots }) => slots.some(createsOneName));
    const stress = stressed ? this.#stress(stressed) : [];
    const body = this.#body();
    const opening = this.#opening(creators);
    const preparations = this.#preparations();
    // End with every command that creates nothing, because any of them may show what the others
    // did.
    const closing = forms.filter((form) => !creators.includes(form));
    const all = [...opening, ...preparations, ...stress, ...body, ...closing];
    return all.flatMap((form) => this.#line(form) ?? []);
  }

  /** One form many times over, with many names in one of its slots and few in the others. */
  #stress(form: Form): Form[] {
    const named = form.slots.filter(({ use }) => use !== undefined);
    for (const { kind } of named) this.#poolSizes.set(kind, FEW_NAMES);
    if (named.length > 0) this.#poolSizes.set(this.#random.pick(named).kind, STRESS_REPEATS);
    return repeat(form, STRESS_REPEATS);
  }

  /** Forms drawn by random weights. None, half or all of them come in the grammar's order. */
  #body(): Form[] {
    const random = this.#random;
    const { forms } = this.#grammar;
    const length = random.pick(EPISODE_LENGTHS);
    const mix = forms.flatMap((form) => repeat(form, random.pick(WEIGHTS)));
    const drawn = mix.length > 0 ? Array.from({ length }, () => random.pick(mix)) : [];
    const orderedCount = random.pick([0, length / 2, length]);
    const ordered = drawn
      .slice(0, orderedCount)
      .sort((a, b) => forms.indexOf(a) - forms.indexOf(b));
    return [...ordered, ...drawn.slice(orderedCount)];
  }

  /** The commands that create the episode's names. */
  #opening(creators: readonly Form[]): Form[] {
    if (oneIn(NO_OPENING_ODDS, this.#random)) return [];
    return creators.flatMap((form) => {
      const { kind } = itemAt(form.slots.filter(createsOneName), 0);
      return repeat(form, this.#poolSize(kind));
    });
  }

  /** The commands that others wait for, as in `<old player after AddPlayerCard>`. */
  #preparations(): Form[] {
    const { forms } = this.#grammar;
    const awaited = forms.flatMap(({ slots }) => slots.flatMap(({ after }) => after ?? []));
    return forms
      .filter(({ command }) => awaited.includes(command))
      .flatMap((form) => repeat(form, this.#random.pick(POOL_SIZES) + 1));
  }

  #poolSize(kind: string): number {
    return getOrCreate(this.#poolSizes, kind, () => this.#random.pick(POOL_SIZES));
  }

  /** Undefined where the form needs a name that there is none of. */
  #line({ command, slots, ending }: Form): string | undefined {
    const used: { slot: Slot; word: string }[] = [];
    for (const slot of slots) {
      const count = slot.isList ? this.#random.int(this.#longestList + 1) : 1;
      for (let item = 0; item < count; item++) {
        // Outside a list, a name is not used twice in one line. The examples rarely show what that
        // should do.
        const taken = slot.isList
          ? []
          : used.filter((each) => each.slot.kind === slot.kind).map(({ word }) => word);
        const word = this.#word(slot, taken);
        if (word === undefined) return undefined;
        used.push({ slot, word });
      }
    }
    for (const { slot, word } of used.filter((each) => creates(each.slot))) {
      for (const pool of [this.#pool, this.#scriptPool]) {
        const names = getOrCreate(pool, slot.kind, () => []);
        if (!names.includes(word)) names.push(word);
      }
    }
    for (const { slot, word } of used) this.#used.add(usedKey(command, slot.kind, word));
    return command + used.map(({ slot, word }) => slot.separator + word).join("") + ending;
  }

  #word(slot: Slot, taken: readonly string[]): string | undefined {
    const random = this.#random;
    const kind = this.#grammar.kinds.get(slot.kind) ?? { words: [] };
    if (slot.use === undefined) return this.#value(slot.kind, kind);
    const pool = this.#pool.get(slot.kind) ?? [];
    const isReady = (name: string): boolean =>
      slot.after === undefined || this.#used.has(usedKey(slot.after, slot.kind, name));
    const existing = [...pool, ...(creates(slot) ? [] : kind.words)].filter(
      (name) => !taken.includes(name) && isReady(name),
    );
    const isException = allowsExceptions(slot) && random.float() < 1 / this.#exceptionOdds;
    const isFull = pool.length >= this.#poolSize(slot.kind);
    if (slot.use === "new|old") {
      const repeats = isException || (isFull && !oneIn(NAME_BEYOND_POOL_ODDS, random));
      if (repeats && existing.length > 0) return random.pick(existing);
    } else if (!creates(slot) && !isException) {
      return existing.length > 0 ? random.pick(existing) : undefined;
    }
    return this.#newName(slot, kind, taken);
  }

  #value(name: string, kind: Kind): string {
    const random = this.#random;
    if (kind.numbers && (kind.words.length === 0 || !oneIn(WORD_FOR_NUMBER_ODDS, random))) {
      return this.#numbers.draw(kind.numbers);
    }
    if (kind.names) {
      return drawName(kind.names, this.#nameStyle, { sameKind: [], otherWords: [] }, random);
    }
    // Some episodes use only one of the words, so that its special effect is repeated and easier to
    // see.
    const choices = getOrCreate(this.#wordChoices, name, () =>
      oneIn(ONE_WORD_ONLY_ODDS, random) ? [random.pick(kind.words)] : kind.words,
    );
    return random.pick(choices);
  }

  #newName(slot: Slot, kind: Kind, taken: readonly string[]): string | undefined {
    const { forms, frame } = this.#grammar;
    const sameKind = this.#pool.get(slot.kind) ?? [];
    const others = [...this.#pool].flatMap(([name, names]) => (name === slot.kind ? [] : names));
    const ownWords = [
      ...forms.map(({ command }) => command),
      ...(frame.lastLine?.split(" ").slice(0, 1) ?? []),
    ];
    const otherWords = [...others.slice(0, ownWords.length), ...ownWords];
    const used = [...(this.#scriptPool.get(slot.kind) ?? []), ...kind.words, ...taken];
    // An unknown name finds the most bugs when it looks like a known one.
    const style = creates(slot)
      ? this.#nameStyle
      : this.#random.pick(["confusable", "borrowed", "plain"] as const);
    for (let attempt = 0; attempt < NAME_ATTEMPTS; attempt++) {
      // A style may have run out of unused names, so the later attempts are plain.
      const styleNow = attempt < NAME_ATTEMPTS / 2 ? style : "plain";
      const name = kind.names
        ? drawName(kind.names, styleNow, { sameKind, otherWords }, this.#random)
        : this.#value(slot.kind, kind);
      if (!used.includes(name)) return name;
    }
    return undefined;
  }
}

function formToStress({ forms }: Grammar, scriptNumber: number): Form | undefined {
  if (scriptNumber % STRESS_EVERY !== STRESS_EVERY - 1) return undefined;
  // A form is chosen once for each of its slots, because each slot may have its own limit to reach.
  const turns = forms.flatMap((form) => repeat(form, form.slots.length));
  if (turns.length === 0) return undefined;
  return itemAt(turns, Math.floor(scriptNumber / STRESS_EVERY) % turns.length);
}

/**
 * Writes the commands of one script. `scriptNumber` chooses its size and style in turn, so a few
 * scripts cover all of them.
 */
export function draftScript(grammar: Grammar, scriptNumber: number, random: Random): string[] {
  const scriptPool: NamePool = new Map();
  const episodes = itemAt(EPISODE_COUNTS, scriptNumber % EPISODE_COUNTS.length);
  const lines: string[] = [];
  for (let at = 0; at < episodes; at++) {
    const style = itemAt(NAME_STYLES, (scriptNumber + at) % NAME_STYLES.length);
    const stressed = at === 0 ? formToStress(grammar, scriptNumber) : undefined;
    lines.push(...new Episode(grammar, scriptPool, style, random).write(stressed));
  }
  return lines;
}
