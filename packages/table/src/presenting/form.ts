import {
  createRandom,
  itemAt,
  Match,
  type AnyDefinition,
  type ChosenOptions,
  type Level,
  type OptionSpec,
  type ViewCell,
} from "@games/core";
import { suggestedLabel, type Rating } from "../contests/rating.js";
import { checkName } from "../playing/names.js";
import { HUMAN, ratedPlayers, usualOpponent } from "../playing/players.js";
import { swapped, type Pair } from "../playing/seats.js";
import { parseTimeControl, type TimeControl } from "../playing/time-control.js";
import { capitalise } from "../text.js";

/** One question of a menu. Without choices, its answer is typed. */
export interface Field {
  /** The question in a word or two. */
  readonly label: string;
  /** Its key among a form's `answers`, if that is not its label. */
  readonly key?: string | undefined;
  /** The answers that are allowed. */
  readonly choices?: readonly string[] | undefined;
  /** The text to show for each choice, if that differs from its value. */
  readonly shownAs?: Readonly<Partial<Record<string, string>>> | undefined;
  /** What the question is about, as a phrase without a full stop. */
  readonly help: string;
  /** What a choice means, in a sentence. */
  readonly meanings?: Readonly<Partial<Record<string, string>>> | undefined;
  /** The answer so far, which the menu sets. */
  value: string;
}

/** All that is chosen for a new game. */
export interface GameSetUp {
  /** Each seat's label, such as `human` or `hard`. */
  readonly players: Pair<string>;
  /** What the players call themselves, if either has said. */
  readonly names?: Pair<string> | undefined;
  /** The game's own options. */
  readonly choices: ChosenOptions;
  /** Absent for a game without a clock. */
  readonly clock?: TimeControl | undefined;
}

/** A form's answers by their labels. An app keeps them to fill in the next form. */
export type Answers = Readonly<Partial<Record<string, string>>>;

/** Where a form is shown, and to whom. */
export interface FormOptions {
  /** False for a menu whose answers are typed. */
  readonly isOnScreen?: boolean;
  /** The player's rating, by which an opponent is marked as suggested. */
  readonly rating?: Rating | undefined;
}

const PERSON = "another person";
const YOU = "you";
const OPPONENT = "your opponent";
const RANDOM = "random";
const WHO_STARTS = "Who starts";
const OFF = "no";
const ON = "yes";
const NO_CLOCK = "none";

/** An option that takes no value is only on or off. */
const isSwitch = (spec: OptionSpec): boolean => spec.value === undefined;

function optionField(spec: OptionSpec): Field {
  const { name, description, choices, meanings } = spec;
  const allowed = isSwitch(spec) ? [OFF, ON] : choices;
  // A space stands for each hyphen, and before each digit: "no-touch" becomes "No touch".
  const label = capitalise(name).replace(/-|(?=\d)/g, " ");
  return { label, choices: allowed, help: description, meanings, value: allowed?.[0] ?? "" };
}

function opponentField(definition: AnyDefinition, offersRatings: boolean, rating?: Rating): Field {
  const levels = Object.keys(definition.levels) as Level[];
  const rated = offersRatings ? ratedPlayers(definition) : [];
  const meanings: Record<string, string | undefined> = { [PERSON]: "Somebody at this screen." };
  for (const level of levels) meanings[level] = definition.levels[level]?.description;
  for (const player of rated) meanings[player] = "The engine, weakened to about this rating.";
  return {
    label: "Opponent",
    choices: [...levels, ...rated, PERSON],
    help: "the computer's level, or somebody at this keyboard",
    meanings,
    shownAs: rating && { [rating.suggested]: `${suggestedLabel(rating)} (suggested)` },
    value: usualOpponent(definition),
  };
}

function nameOfSide({ piece, text }: ViewCell): string {
  const isPencilled = !piece || piece.kind === "cross" || piece.kind === "ring";
  return capitalise(isPencilled ? text : piece.colour);
}

/**
 * Names for the two sides, such as "White" and "Black". Undefined if the sides look the same, or if
 * the choices are invalid.
 */
function namesOfSides(definition: AnyDefinition, choices: ChosenOptions): string[] | undefined {
  try {
    return Match.start(definition, { seed: 0, choices }).view().sides?.map(nameOfSide);
  } catch {
    return undefined;
  }
}

/**
 * The question of who moves first. On a screen it asks for a colour if the game has colours, and it
 * also offers a random choice.
 */
function starterField(sideNames: () => string[] | undefined, isOnScreen: boolean): Field {
  const help = "a rematch swaps this";
  if (!isOnScreen) return { label: WHO_STARTS, choices: [YOU, OPPONENT], help, value: YOU };
  return {
    label: sideNames() ? "You play" : WHO_STARTS,
    key: WHO_STARTS,
    choices: [YOU, OPPONENT, RANDOM],
    // A start position can change which colour moves first.
    get shownAs() {
      const [first, second] = sideNames() ?? [];
      return { [YOU]: first, [OPPONENT]: second };
    },
    meanings: {
      [YOU]: "You move first.",
      [OPPONENT]: "You move second.",
      [RANDOM]: "Chance decides.",
    },
    help,
    value: YOU,
  };
}

/** The questions that set up one game, for any kind of menu. */
export class Form {
  /** The game that is being set up. */
  readonly definition: AnyDefinition;
  /** A level, a rating, or another person. */
  readonly opponent: Field;
  /** Who moves first. */
  readonly starter: Field;
  /** A question for each of the game's own options. */
  readonly options: readonly Field[];
  /** A time control, or none. */
  readonly clock: Field = {
    label: "Clock",
    choices: [NO_CLOCK, "1+0", "3+2", "5+3", "10+5", "15+10", "30+20"],
    help: "minutes for each side, and seconds more for each move",
    value: NO_CLOCK,
  };
  /** It may be left empty. */
  readonly yourName: Field = { label: "Your name", help: "shown beside the board", value: "" };
  /** It is asked only when the opponent is a person. */
  readonly theirName: Field = { label: "Their name", help: "shown beside the board", value: "" };

  readonly #specs: readonly OptionSpec[];
  readonly #isOnScreen: boolean;

  /**
   * A form on a screen also has the ratings and the minor options. A menu whose answers are typed
   * leaves them out, so that a script's answers keep their meaning.
   */
  constructor(definition: AnyDefinition, { isOnScreen = false, rating }: FormOptions = {}) {
    this.definition = definition;
    this.opponent = opponentField(definition, isOnScreen, rating);
    this.#specs = definition.options?.filter((spec) => isOnScreen || !spec.minor) ?? [];
    this.#isOnScreen = isOnScreen;
    this.options = this.#specs.map(optionField);
    const hasSides = isOnScreen && namesOfSides(definition, {}) !== undefined;
    const sideNames = (): string[] | undefined =>
      hasSides
        ? (namesOfSides(definition, this.choices) ?? namesOfSides(definition, {}))
        : undefined;
    this.starter = starterField(sideNames, isOnScreen);
  }

  /** The questions to ask, in order. They depend on the answers so far. */
  get fields(): Field[] {
    const names =
      this.opponent.value === PERSON ? [this.yourName, this.theirName] : [this.yourName];
    return [this.opponent, this.starter, this.clock, ...this.options, ...names];
  }

  /** What to keep, so that `restore` can fill in the next form. */
  get answers(): Answers {
    return Object.fromEntries(this.fields.map(({ label, key = label, value }) => [key, value]));
  }

  /**
   * The game that the answers describe. Throws for a bad name. Only starting the match tells
   * whether the options go together. The seed decides a random side.
   */
  setUp(seed: number): GameSetUp {
    const isPerson = this.opponent.value === PERSON;
    const { value } = this.starter;
    const starter = value === RANDOM ? createRandom(seed, "side").pick([YOU, OPPONENT]) : value;
    const inSeats = <T>(pair: Pair<T>): Pair<T> => (starter === YOU ? pair : swapped(pair));
    const names = [
      checkName(this.yourName.value),
      isPerson ? checkName(this.theirName.value) : "",
    ] as const;
    return {
      players: inSeats([HUMAN, isPerson ? HUMAN : this.opponent.value]),
      names: names.some((name) => name !== "") ? inSeats(names) : undefined,
      choices: this.choices,
      clock: this.clock.value === NO_CLOCK ? undefined : parseTimeControl(this.clock.value),
    };
  }

  /** Fills in earlier answers. It skips one that its question no longer allows. */
  restore(answers: Answers): void {
    for (const field of [...this.fields, this.theirName]) {
      const answer = answers[field.key ?? field.label];
      if (answer === undefined) continue;
      const isAllowed = field.choices === undefined || field.choices.includes(answer);
      if (isAllowed) field.value = answer;
    }
  }

  /**
   * The value that the game will really use for a field, if that is not the field's own answer. For
   * example, a rule set may switch on an option that the form shows as off.
   */
  inForce(field: Field): string | undefined {
    const at = this.options.indexOf(field);
    if (at === -1) return undefined;
    const spec = itemAt(this.#specs, at);
    const usual = this.#suggestionFor(spec) ?? spec.usual?.(this.#answeredChoices);
    if (typeof usual === "boolean") return usual ? ON : undefined;
    return field.value === "" ? usual : undefined;
  }

  /** The game's own options, as they are answered so far. */
  get choices(): ChosenOptions {
    const suggested = this.#specs.flatMap((spec) => {
      const value = this.#suggestionFor(spec);
      return value === undefined ? [] : [[spec.name, value] as const];
    });
    return { ...Object.fromEntries(suggested), ...this.#answeredChoices };
  }

  #suggestionFor(spec: OptionSpec): string | undefined {
    return this.#isOnScreen ? spec.suggested?.(this.#answeredChoices) : undefined;
  }

  get #answeredChoices(): ChosenOptions {
    const choices: Record<string, string | true> = {};
    this.#specs.forEach((spec, at) => {
      const answer = itemAt(this.options, at).value.trim();
      if (isSwitch(spec)) {
        if (answer === ON) choices[spec.name] = true;
      } else if (answer !== "") {
        choices[spec.name] = answer;
      }
    });
    return choices;
  }
}
