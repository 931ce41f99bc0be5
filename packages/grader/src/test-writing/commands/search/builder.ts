/** Adds lines to a script that are like lines which the reference has accepted. */
import type { Random } from "@games/core";
import { readLine, writeLine, type Argument, type Reading } from "../../../grammar/forms.js";
import { creates, refers, type Form, type Grammar, type Slot } from "../../../grammar/grammar.js";
import { NUMBER_STYLES, Numbers, oneIn, plainName } from "../../../grammar/values.js";
import { getOrCreate } from "../../../support/collections.js";
import type { Models } from "./models.js";
import { LONGEST_PLAIN_NAME } from "./trace.js";

const LIST_LENGTHS = [0, 1, 1, 2, 3, 5, 9, 16, 30];
const NAME_ATTEMPTS = 30;
/** A number is kept as the model has it one time in so many. */
const SAME_NUMBER_ODDS = 4;

/**
 * Chooses one of the existing names. `nth` is how many names the line has chosen already, and
 * `model` is the name that the model line has there.
 */
export type Choice = (names: readonly string[], nth: number, model: string) => string | undefined;

export class Builder {
  readonly lines: string[] = [];
  readonly #grammar: Grammar;
  readonly #models: Models;
  readonly #random: Random;
  readonly #numbers: Numbers;
  readonly #names = new Map<string, string[]>();
  readonly #taken = new Set<string>();

  constructor(grammar: Grammar, models: Models, random: Random, start: readonly string[] = []) {
    this.#grammar = grammar;
    this.#models = models;
    this.#random = random;
    this.#numbers = new Numbers(random.pick(NUMBER_STYLES), random);
    for (const line of start) {
      const reading = readLine(grammar, line);
      if (reading) this.add(reading);
      else this.lines.push(line);
    }
  }

  add(reading: Reading | undefined): void {
    if (!reading) return;
    this.lines.push(writeLine(reading));
    for (const { slot, word } of reading.args) {
      this.#taken.add(word);
      const names = getOrCreate(this.#names, slot.kind, () => []);
      if (creates(slot) && !names.includes(word)) names.push(word);
    }
  }

  namesOf(kind: string): readonly string[] {
    return this.#names.get(kind) ?? [];
  }

  /** An unused name with the letters and signs of another, and of this length if one is given. */
  freshName(slot: Slot, model: string, length?: number): string | undefined {
    const { names, numbers } = this.#grammar.kinds.get(slot.kind) ?? {};
    const like = model.length > LONGEST_PLAIN_NAME ? (names?.like[0] ?? model) : model;
    for (let attempt = 0; attempt < NAME_ATTEMPTS; attempt++) {
      // Make the name longer on later attempts, because there are few different short names.
      const wanted = length ?? like.length + Math.floor(attempt / 3);
      let name = names && plainName({ ...names, like: [like] }, this.#random, wanted);
      name ??=
        numbers &&
        `${Math.ceil(numbers.from) + this.#random.int(Math.floor(numbers.to - numbers.from) + 1)}`;
      if (name === undefined || this.#taken.has(name)) continue;
      this.#taken.add(name);
      return name;
    }
    return undefined;
  }

  /**
   * The model with new names where it creates some. Undefined if it needs a name that there is none
   * of.
   */
  #rewritten(
    model: Reading,
    wordFor: (each: Argument, at: number) => string | undefined,
  ): Reading | undefined {
    const args: Argument[] = [];
    for (const [at, each] of model.args.entries()) {
      const word = creates(each.slot) ? this.freshName(each.slot, each.word) : wordFor(each, at);
      if (word === undefined) return undefined;
      args.push({ slot: each.slot, word });
    }
    return { form: model.form, args };
  }

  copyOf(model: Reading): Reading | undefined {
    return this.#rewritten(model, ({ word }) => word);
  }

  #withOtherList(model: Reading): Reading {
    const item = model.args.find(({ slot }) => slot.isList);
    const slot = model.form.slots.find(({ isList }) => isList);
    const example = item?.word ?? this.#grammar.kinds.get(slot?.kind ?? "")?.names?.like[0];
    if (!slot || example === undefined) return model;
    const items = Array<Argument>(this.#random.pick(LIST_LENGTHS)).fill({ slot, word: example });
    return { ...model, args: [...model.args.filter((each) => !each.slot.isList), ...items] };
  }

  /** A line with the model's fixed words, and with other names and numbers. */
  lineLike(model: Reading, choose: Choice): Reading | undefined {
    const chosen: string[] = [];
    return this.#rewritten(this.#withOtherList(model), ({ slot, word }, at) => {
      const { words = [], numbers, names } = this.#grammar.kinds.get(slot.kind) ?? {};
      if (refers(slot)) {
        // A name is not used twice in one line. The examples rarely show what that should do.
        const existing = [...this.namesOf(slot.kind), ...words].filter(
          (name) => !chosen.includes(name),
        );
        const name = existing.length > 0 ? choose(existing, chosen.length, word) : undefined;
        if (name !== undefined) chosen.push(name);
        return name;
      }
      if (words.includes(word)) return word;
      if (names) return this.freshName(slot, word);
      if (!numbers || oneIn(SAME_NUMBER_ODDS, this.#random)) return word;
      return this.#numbers.draw(
        this.#models.rangeLike(model, Math.min(at, model.args.length - 1), numbers),
      );
    });
  }

  /**
   * Ends the script with one line of each command that creates no name, because any of them may
   * show what the others did. Names in `preferred` are used if possible.
   */
  close(preferred: readonly string[] = []): void {
    const choose: Choice = (names) =>
      names.find((name) => preferred.includes(name)) ?? this.#random.pick(names);
    const closing = this.#grammar.forms.filter(({ slots }) => !slots.some(creates));
    const isQuery = (form: Form): number => Number(this.#models.isQuery(form));
    for (const form of closing.sort((a, b) => isQuery(a) - isQuery(b))) {
      const models = this.#models.of(form);
      if (models.length > 0) this.add(this.lineLike(this.#random.pick(models), choose));
    }
  }
}
