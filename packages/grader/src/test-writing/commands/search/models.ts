/** Lines that the reference has accepted, which new lines are modelled on. */
import { readLine, type Argument, type Reading } from "../../../grammar/forms.js";
import type { Form, Grammar, NumberRange } from "../../../grammar/grammar.js";
import { getOrCreate } from "../../../support/collections.js";
import type { Answers, Outcome } from "./answers.js";
import type { Trace } from "./trace.js";

const MOST_FOR_A_FORM = 300;

/** The fixed words of a line, which often decide what else it may hold. */
export function keywordsIn({ args }: Reading, { kinds }: Grammar): string {
  const isKeyword = ({ slot, word }: Argument): boolean =>
    kinds.get(slot.kind)?.words.includes(word) ?? false;
  return args
    .filter(isKeyword)
    .map(({ word }) => word)
    .join(" ");
}

/**
 * Whether an argument fits the grammar. An example's may not, if the instructor has narrowed the
 * ranges.
 */
function isAllowed({ slot, word }: Argument, { kinds }: Grammar): boolean {
  const { words = [], numbers, names } = kinds.get(slot.kind) ?? {};
  if (names || words.includes(word)) return true;
  return numbers !== undefined && Number(word) >= numbers.from && Number(word) <= numbers.to;
}

export class Models {
  readonly #grammar: Grammar;
  readonly #accepted = new Map<Form, Map<string, Reading>>();
  readonly #refused = new Map<Form, Reading>();
  readonly #outcomes = new Map<Form, Set<Outcome>>();

  constructor(grammar: Grammar) {
    this.#grammar = grammar;
  }

  add({ steps }: Trace, answers: Answers): void {
    for (const { line, outcome } of steps) {
      const reading = readLine(this.#grammar, line);
      if (!reading?.args.every((each) => isAllowed(each, this.#grammar))) continue;
      getOrCreate(this.#outcomes, reading.form, () => new Set()).add(outcome);
      if (answers.isRefusal(outcome)) {
        this.#refused.set(reading.form, reading);
        continue;
      }
      const known = getOrCreate(this.#accepted, reading.form, () => new Map<string, Reading>());
      const values = reading.args.filter(({ slot }) => slot.use === undefined);
      const key = values.map(({ word }) => word).join(" ");
      if (!known.has(key) && known.size < MOST_FOR_A_FORM) known.set(key, reading);
    }
  }

  /**
   * The lines to model new lines of this form on. If the form has never succeeded, a refused line
   * is used, because it may succeed in another state.
   */
  of(form: Form): Reading[] {
    const refused = this.#refused.get(form);
    return [...(this.#accepted.get(form)?.values() ?? (refused ? [refused] : []))];
  }

  /** Whether the form changes no state, and so only shows what other commands did. */
  isQuery(form: Form): boolean {
    return ![...(this.#outcomes.get(form) ?? [])].some(({ changesState }) => changesState);
  }

  /**
   * The range of numbers that the reference has accepted in one slot, in lines with the same fixed
   * words as `model`.
   */
  rangeLike(model: Reading, at: number, range: NumberRange): NumberRange {
    const keywords = keywordsIn(model, this.#grammar);
    const alike = this.of(model.form).filter(
      (other) => keywordsIn(other, this.#grammar) === keywords,
    );
    const values = [model, ...alike]
      .map(({ args }) => Number(args[at]?.word))
      .filter(Number.isFinite);
    const [from, to] = [Math.min(...values), Math.max(...values)];
    return {
      ...range,
      from,
      to,
      favourites: range.favourites.filter((each) => each >= from && each <= to),
    };
  }
}
