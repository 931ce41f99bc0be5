import type { AnyDefinition, Choices, OptionSpec } from "@games/core";
import { parseTimeControl, type TimeControl } from "./clock.js";
import { HUMAN, usualOpponent } from "./players.js";
import type { Pair } from "./seats.js";

/** One question of a menu. Without choices, its answer is typed. */
export interface Field {
  readonly label: string;
  readonly choices?: readonly string[] | undefined;
  readonly help: string;
  value: string;
}

/** All that is chosen for a new game. */
export interface GameSetUp {
  readonly players: Pair<string>;
  readonly choices: Choices;
  readonly clock?: TimeControl | undefined;
}

const PERSON = "another person";
const [YOU, OPPONENT, OFF, ON] = ["you", "your opponent", "no", "yes"];
const NO_CLOCK = "none";

function optionField({ name, description, value, choices }: OptionSpec): Field {
  const allowed = value === undefined ? [OFF, ON] : choices;
  const label = name.charAt(0).toUpperCase() + name.slice(1).replace(/-|(?=\d)/g, " ");
  return { label, choices: allowed, help: description, value: allowed?.[0] ?? "" };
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

  readonly #specs: readonly OptionSpec[];

  constructor(definition: AnyDefinition) {
    this.definition = definition;
    this.opponent = {
      label: "Opponent",
      choices: [...Object.keys(definition.levels), PERSON],
      help: "the computer's level, or somebody at this keyboard",
      value: usualOpponent(definition),
    };
    this.#specs = definition.options?.filter((spec) => !spec.flagOnly) ?? [];
    this.options = this.#specs.map(optionField);
  }

  /** The answers so far. Only starting the match tells whether they make a game. */
  get setUp(): GameSetUp {
    const choices: Record<string, string | true> = {};
    this.#specs.forEach((spec, at) => {
      const answer = this.options[at]?.value.trim() ?? "";
      const isSwitch = spec.value === undefined;
      if (isSwitch && answer === ON) choices[spec.name] = true;
      if (!isSwitch && answer !== "") choices[spec.name] = answer;
    });
    const opponent = this.opponent.value === PERSON ? HUMAN : this.opponent.value;
    return {
      players: this.starter.value === YOU ? [HUMAN, opponent] : [opponent, HUMAN],
      choices,
      clock: this.clock.value === NO_CLOCK ? undefined : parseTimeControl(this.clock.value),
    };
  }
}
