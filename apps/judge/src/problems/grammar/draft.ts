/**
 * Writing a script from a grammar. A script is one or more episodes, each with its own cast, mix of
 * commands and style of values: a fault that one mix hides, another shows.
 */
import type { Random } from "@games/core";
import { remembered } from "../../model/remembered.js";
import { creates, usedKey, type Form, type Grammar, type Kind, type Slot } from "./grammar.js";
import { drawName, NAME_STYLES, NUMBER_STYLES, Numbers, type NameStyle } from "./values.js";

const EPISODE_COUNTS = [1, 1, 2, 1, 3, 2, 5, 8];
const EPISODE_LENGTHS = [6, 12, 20, 30, 60];
const CAST_SIZES = [1, 2, 2, 3, 3, 4, 6, 14];
const WEIGHTS = [0, 1, 1, 2, 2, 4, 10];
const LIST_LENGTHS = [2, 4, 8, 30];
/** One time in this many, a place that allows it gets a repeated or an unknown name. */
const DEPARTURE_ODDS = [Infinity, 12, 5];
/** Every so many scripts, one command is piled up, to fill whatever has a capacity. */
const PILE_UP_EVERY = 3;
const PILE_HEIGHT = 40;
const NAME_ATTEMPTS = 20;

/** The names that a script has created, by kind. */
type Cast = Map<string, string[]>;

class Episode {
  readonly #grammar: Grammar;
  readonly #random: Random;
  readonly #everyone: Cast;
  readonly #nameStyle: NameStyle;
  readonly #numbers: Numbers;
  readonly #departureOdds: number;
  readonly #longestList: number;
  readonly #cast: Cast = new Map();
  readonly #used = new Set<string>();
  readonly #castSizes = new Map<string, number>();
  readonly #wordChoices = new Map<string, readonly string[]>();

  constructor(grammar: Grammar, everyone: Cast, nameStyle: NameStyle, random: Random) {
    this.#grammar = grammar;
    this.#random = random;
    this.#everyone = everyone;
    this.#nameStyle = nameStyle;
    this.#numbers = new Numbers(random.pick(NUMBER_STYLES), random);
    this.#departureOdds = random.pick(DEPARTURE_ODDS);
    this.#longestList = random.pick(LIST_LENGTHS);
  }

  /** Given a form, it is used many times, with many names in one of its places and few in the others. */
  write(piled?: Form): string[] {
    const random = this.#random;
    const { forms } = this.#grammar;
    const named = piled?.slots.filter(({ use }) => use !== undefined) ?? [];
    for (const { kind } of named) this.#castSizes.set(kind, 2);
    if (named.length > 0) this.#castSizes.set(random.pick(named).kind, PILE_HEIGHT);
    const pile = piled ? Array<Form>(PILE_HEIGHT).fill(piled) : [];
    const length = random.pick(EPISODE_LENGTHS);
    const mix = forms.flatMap((form) => Array<Form>(random.pick(WEIGHTS)).fill(form));
    const drawn = Array.from({ length: mix.length > 0 ? length : 0 }, () => random.pick(mix));
    // As in most examples: first the cast, then the commands in their order, then any order.
    const ordered = drawn
      .splice(0, random.pick([0, length / 2, length]))
      .sort((a, b) => forms.indexOf(a) - forms.indexOf(b));
    const creators = forms.filter(({ slots }) =>
      slots.some((slot) => creates(slot) && !slot.isList),
    );
    const opening =
      random.int(5) === 0
        ? []
        : creators.flatMap((form) => Array<Form>(this.#castSizeOf(form)).fill(form));
    const awaited = forms.flatMap(({ slots }) => slots.flatMap(({ after }) => after ?? []));
    const preparing = forms
      .filter(({ command }) => awaited.includes(command))
      .flatMap((form) => Array<Form>(random.pick(CAST_SIZES) + 1).fill(form));
    // Any command may be the one that shows what the others did.
    const closing = forms.filter((form) => !creators.includes(form));
    return [...opening, ...preparing, ...pile, ...ordered, ...drawn, ...closing].flatMap(
      (form) => this.#line(form) ?? [],
    );
  }

  #castSizeOf({ slots }: Form): number {
    const slot = slots.find((each) => creates(each) && !each.isList);
    return this.#castSize(slot?.kind ?? "");
  }

  #castSize(kind: string): number {
    return remembered(this.#castSizes, kind, () => this.#random.pick(CAST_SIZES));
  }

  /** Undefined where the form needs a name that there is none of. */
  #line({ command, slots, ending }: Form): string | undefined {
    const used: { slot: Slot; word: string }[] = [];
    for (const slot of slots) {
      const count = slot.isList ? this.#random.int(this.#longestList + 1) : 1;
      for (let item = 0; item < count; item++) {
        // The examples rarely say what one name twice in a line means, outside a list.
        const taken = slot.isList
          ? []
          : used.filter((each) => each.slot.kind === slot.kind).map(({ word }) => word);
        const word = this.#word(slot, taken);
        if (word === undefined) return undefined;
        used.push({ slot, word });
      }
    }
    for (const { slot, word } of used.filter((each) => creates(each.slot))) {
      for (const cast of [this.#cast, this.#everyone]) {
        const names = remembered(cast, slot.kind, () => []);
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
    const cast = this.#cast.get(slot.kind) ?? [];
    const isReady = (name: string): boolean =>
      slot.after === undefined || this.#used.has(usedKey(slot.after, slot.kind, name));
    const existing = [...cast, ...(creates(slot) ? [] : kind.words)].filter(
      (name) => !taken.includes(name) && isReady(name),
    );
    const departs = slot.use.includes("|") && random.float() < 1 / this.#departureOdds;
    const isFull = cast.length >= this.#castSize(slot.kind);
    const wantsOld = creates(slot)
      ? slot.use === "new|old" && (departs || (isFull && random.int(3) > 0))
      : !departs;
    if (wantsOld && existing.length > 0) return random.pick(existing);
    if (wantsOld && !creates(slot)) return undefined;
    return this.#newName(slot, kind, taken);
  }

  #value(name: string, kind: Kind): string {
    const random = this.#random;
    if (kind.numbers && (kind.words.length === 0 || random.int(4) > 0))
      return this.#numbers.draw(kind.numbers);
    if (kind.names)
      return drawName(kind.names, this.#nameStyle, { neighbours: [], strangers: [] }, random);
    // Some episodes keep to one word, to pile up whatever is special about it.
    return random.pick(
      remembered(this.#wordChoices, name, () =>
        random.int(3) === 0 ? [random.pick(kind.words)] : kind.words,
      ),
    );
  }

  #newName(slot: Slot, kind: Kind, taken: readonly string[]): string | undefined {
    const { forms, frame } = this.#grammar;
    const neighbours = this.#cast.get(slot.kind) ?? [];
    const others = [...this.#cast].flatMap(([name, names]) => (name === slot.kind ? [] : names));
    const ownWords = [
      ...forms.map(({ command }) => command),
      ...(frame.lastLine?.split(" ").slice(0, 1) ?? []),
    ];
    const strangers = [...others.slice(0, ownWords.length), ...ownWords];
    const used = [...(this.#everyone.get(slot.kind) ?? []), ...kind.words, ...taken];
    // An unknown name that is nearly a known one shows the most.
    const style = creates(slot)
      ? this.#nameStyle
      : this.#random.pick(["confusable", "borrowed", "plain"] as const);
    for (let attempt = 0; attempt < NAME_ATTEMPTS; attempt++) {
      const name = kind.names
        ? drawName(
            kind.names,
            attempt < NAME_ATTEMPTS / 2 ? style : "plain",
            { neighbours, strangers },
            this.#random,
          )
        : this.#value(slot.kind, kind);
      if (!used.includes(name)) return name;
    }
    return undefined;
  }
}

/** The commands of one script. Its number steps through the sizes and the styles, so that few scripts have them all. */
export function draftScript(grammar: Grammar, number: number, random: Random): string[] {
  const everyone: Cast = new Map();
  const episodes = EPISODE_COUNTS[number % EPISODE_COUNTS.length] ?? 1;
  // The more places a form has, the more there is to fill.
  const pileable = grammar.forms.flatMap((form) => form.slots.map(() => form));
  const pilesUp = number % PILE_UP_EVERY === PILE_UP_EVERY - 1;
  const piled = pilesUp
    ? pileable[Math.floor(number / PILE_UP_EVERY) % pileable.length]
    : undefined;
  return Array.from({ length: episodes }, (_, at) => {
    const style = NAME_STYLES[(number + at) % NAME_STYLES.length] ?? "plain";
    return new Episode(grammar, everyone, style, random).write(at === 0 ? piled : undefined);
  }).flat();
}
