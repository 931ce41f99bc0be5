import type { AnyDefinition, ChosenOptions, Level, OptionSpec } from "@games/core";
import { checkName } from "./names.js";
import { HUMAN, usualOpponent } from "./players.js";
import { swapped, type Pair } from "./seats.js";
import { capitalise } from "./text.js";
import { parseTimeControl, type TimeControl } from "./time-control.js";

/** One question of a menu. Without choices, its answer is typed. */
export interface Field {
  readonly label: string;
  readonly choices?: readonly string[] | undefined;
  readonly help: string;
  /** What a choice means, in a sentence. */
  readonly meanings?: Readonly<Partial<Record<string, string>>> | undefined;
  value: string;
}

/** All that is chosen for a new game. */
export interface GameSetUp {
  readonly players: Pair<string>;
  readonly names?: Pair<string> | undefined;
  readonly choices: ChosenOptions;
  readonly clock?: TimeControl | undefined;
}

/** A form's answers by their labels, to keep for the next time. */
export type Answers = Readonly<Partial<Record<string, string>>>;

const PERSON = "another person";
const [YOU, OPPONENT, OFF, ON] = ["you", "your opponent", "no", "yes"];
const NO_CLOCK = "none";
const RATING_STEP = 200;

function optionField({ name, description, value, choices, meanings }: OptionSpec): Field {
  const allowed = value === undefined ? [OFF, ON] : choices;
  const label = capitalise(name).replace(/-|(?=\d)/g, " ");
  return { label, choices: allowed, help: description, meanings, value: allowed?.[0] ?? "" };
}

function ratedPlayers({ rated }: AnyDefinition): string[] {
  if (!rated) return [];
  const players: string[] = [];
  for (let elo = rated.lowest; elo < rated.highest; elo += RATING_STEP) players.push(`elo:${elo}`);
  return players;
}

function opponentField(definition: AnyDefinition, offersRatings: boolean): Field {
  const levels = Object.keys(definition.levels) as Level[];
  const rated = offersRatings ? ratedPlayers(definition) : [];
  const meanings: Record<string, string | undefined> = { [PERSON]: "Somebody at this keyboard." };
  for (const level of levels) meanings[level] = definition.levels[level]?.description;
  for (const player of rated) meanings[player] = "The engine, weakened to about this rating.";
  return {
    label: "Opponent",
    choices: [...levels, ...rated, PERSON],
    help: "the computer's level, or somebody at this keyboard",
    meanings,
    value: usualOpponent(definition),
  };
}

/** The questions that set up one game, for any kind of menu. */
export class Form {
  readonly definition: AnyDefinition;
  readonly opponent: Field;
  readonly starter: Field = {
    label: "Who starts",
    choices: [YOU, OPPONENT],
    help: "a rematch swaps this",
    value: YOU,
  };
  /** The game's own. */
  readonly options: readonly Field[];
  readonly clock: Field = {
    label: "Clock",
    choices: [NO_CLOCK, "1+0", "3+2", "5+3", "10+5", "15+10", "30+20"],
    help: "minutes for each side, and seconds more for each move",
    value: NO_CLOCK,
  };
  readonly yourName: Field = { label: "Your name", help: "shown beside the board", value: "" };
  readonly theirName: Field = { label: "Their name", help: "shown beside the board", value: "" };

  readonly #specs: readonly OptionSpec[];

  /**
   * A form on a screen also has the ratings and the minor options. A menu whose answers are typed
   * leaves them out, so that a script's answers keep their meaning.
   */
  constructor(definition: AnyDefinition, { isOnScreen = false } = {}) {
    this.definition = definition;
    this.opponent = opponentField(definition, isOnScreen);
    this.#specs = definition.options?.filter((spec) => isOnScreen || !spec.minor) ?? [];
    this.options = this.#specs.map(optionField);
  }

  /** Those that matter now, in order. */
  get fields(): Field[] {
    const names =
      this.opponent.value === PERSON ? [this.yourName, this.theirName] : [this.yourName];
    return [this.opponent, this.starter, this.clock, ...this.options, ...names];
  }

  get answers(): Answers {
    return Object.fromEntries(this.fields.map(({ label, value }) => [label, value]));
  }

  /** The answers so far. Only starting the match tells whether they make a game. Throws for a bad name. */
  get setUp(): GameSetUp {
    const isPerson = this.opponent.value === PERSON;
    const inSeats = <T>(pair: Pair<T>): Pair<T> =>
      this.starter.value === YOU ? pair : swapped(pair);
    const names = [
      checkName(this.yourName.value),
      isPerson ? checkName(this.theirName.value) : "",
    ] as const;
    return {
      players: inSeats([HUMAN, isPerson ? HUMAN : this.opponent.value]),
      names: names.some(Boolean) ? inSeats(names) : undefined,
      choices: this.#choices,
      clock: this.clock.value === NO_CLOCK ? undefined : parseTimeControl(this.clock.value),
    };
  }

  /** Skips an answer that its question no longer allows. */
  restore(answers: Answers): void {
    for (const field of [...this.fields, this.theirName]) {
      const answer = answers[field.label];
      if (answer !== undefined && (field.choices?.includes(answer) ?? true)) field.value = answer;
    }
  }

  /** What will be played, where that is not the field's own answer: a rule set may decide it. */
  inForce(field: Field): string | undefined {
    const usual = this.#specs[this.options.indexOf(field)]?.usual?.(this.#choices);
    if (typeof usual === "boolean") return usual ? ON : undefined;
    return field.value === "" ? usual : undefined;
  }

  get #choices(): ChosenOptions {
    const choices: Record<string, string | true> = {};
    this.#specs.forEach((spec, at) => {
      const answer = this.options[at]?.value.trim() ?? "";
      const isSwitch = spec.value === undefined;
      if (isSwitch && answer === ON) choices[spec.name] = true;
      if (!isSwitch && answer !== "") choices[spec.name] = answer;
    });
    return choices;
  }
}
