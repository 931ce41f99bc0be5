import { Match, type AnyDefinition, type OptionSpec } from "@games/core";
import { HUMAN, usualOpponent } from "@games/table";
import { freshSeed, Table } from "../play/table.js";
import { SaveFile } from "../saves/save-file.js";

/** One question of the menu. Without choices, its answer is typed. */
export interface Field {
  readonly label: string;
  readonly choices?: readonly string[] | undefined;
  readonly help: string;
  value: string;
}

const PERSON = "another person";
const [YOU, OPPONENT, OFF, ON] = ["you", "your opponent", "no", "yes"];

function optionField({ name, description, value, choices }: OptionSpec): Field {
  const allowed = value === undefined ? [OFF, ON] : choices;
  const label = name.charAt(0).toUpperCase() + name.slice(1).replace(/-|(?=\d)/g, " ");
  return { label, choices: allowed, help: description, value: allowed?.[0] ?? "" };
}

/** The questions that set up one game, for either kind of menu. */
export class Form {
  readonly definition: AnyDefinition;
  readonly opponent: Field;
  readonly starter: Field = {
    label: "Who starts",
    choices: [YOU, OPPONENT],
    help: "a rematch swaps this",
    value: YOU,
  };
  readonly options: readonly Field[];

  constructor(definition: AnyDefinition) {
    this.definition = definition;
    const choices = [...Object.keys(definition.levels), PERSON];
    this.opponent = {
      label: "Opponent",
      choices,
      help: "the computer's level, or somebody at this keyboard",
      value: usualOpponent(definition),
    };
    this.options = (definition.options ?? []).map(optionField);
  }

  /** Throws if the answers make no game. */
  start(): Table {
    const choices: Record<string, string | true> = {};
    this.definition.options?.forEach((spec, at) => {
      const answer = this.options[at]?.value.trim() ?? "";
      if (spec.value === undefined ? answer === ON : answer !== "")
        choices[spec.name] = spec.value === undefined || answer;
    });
    const opponent = this.opponent.value === PERSON ? HUMAN : this.opponent.value;
    const players =
      this.starter.value === YOU ? ([HUMAN, opponent] as const) : ([opponent, HUMAN] as const);
    const match = Match.start(this.definition, { seed: freshSeed(), players, choices });
    return new Table(this.definition.id, match, new SaveFile(), choices);
  }
}
