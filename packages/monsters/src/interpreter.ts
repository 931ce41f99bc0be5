import { lookAlikeHint, quote, splitWords, suggest } from "@games/core/text";
import { BattleFieldImpl } from "./battlefield.js";
import { ManagerControllerImpl } from "./controller.js";
import { cardTypes, playerTypes, type CustomTypes } from "./custom-types.js";
import type { FightAccount } from "./fight-account.js";
import { IllegalArgumentError } from "./guards.js";
import { CardRepositoryImpl, PlayerRepositoryImpl } from "./repositories.js";
import { Vocabulary } from "./vocabulary.js";

/** What one line of a script did. */
export interface CommandResult {
  /** What the exam prints, without the final newline; undefined when it prints nothing. */
  readonly output: string | undefined;
  /** Why the line was not understood. It then changed nothing. */
  readonly error: string | undefined;
  /** Remarks on a line that the exam leaves open, such as an unknown type. */
  readonly notes: readonly string[];
  /** The arithmetic of a fight that took place. */
  readonly fight: FightAccount | undefined;
  /** The line was `Exit`: read no further. */
  readonly exit: boolean;
}

interface Outcome extends CommandResult {
  output: string | undefined;
  error: string | undefined;
  notes: string[];
  fight: FightAccount | undefined;
  exit: boolean;
}

const PARAMETERS = {
  AddPlayer: ["type", "username"],
  AddCard: ["type", "name"],
  AddPlayerCard: ["username", "card"],
  Fight: ["attacker", "enemy"],
  Report: [],
  Exit: [],
} as const;
type Command = keyof typeof PARAMETERS;

// A hint compares an unknown name with every known one. A fixed allowance, and a little more for
// each line, keeps a long script of unknown names from taking quadratic time.
const COMPARISONS_AT_START = 50_000;
const COMPARISONS_PER_LINE = 0.25;

/** In V8 a substring of 13 characters or more keeps its source alive: here, much of the script. */
function detach(name: string): string {
  return name.length < 13 ? name : ` ${name}`.slice(1);
}

/** Runs the exam's scripts a line at a time. Commands and types may be in any letter case. */
export class CommandInterpreter {
  readonly #players = new PlayerRepositoryImpl();
  readonly #cards = new CardRepositoryImpl();
  readonly #commands = new Vocabulary("command", Object.keys(PARAMETERS) as Command[]);
  readonly #playerTypes: Vocabulary;
  readonly #cardTypes: Vocabulary;
  readonly #controller: ManagerControllerImpl;
  #lastFight: FightAccount | undefined;
  #comparisonsLeft = COMPARISONS_AT_START;

  constructor(custom: CustomTypes = {}) {
    const battlefield = new BattleFieldImpl();
    this.#playerTypes = new Vocabulary("player type", playerTypes(custom).keys());
    this.#cardTypes = new Vocabulary("card type", cardTypes(custom).keys());
    this.#controller = new ManagerControllerImpl({
      ...custom,
      players: this.#players,
      cards: this.#cards,
      battlefield: {
        fight: (attacker, enemy) => (this.#lastFight = battlefield.fight(attacker, enemy)),
      },
    });
  }

  /** Never throws for what the line says: a broken rule's message is the output, as in the exam. */
  execute(line: string): CommandResult {
    const outcome: Outcome = {
      output: undefined,
      error: undefined,
      notes: [],
      fight: undefined,
      exit: false,
    };
    const words = splitWords(line);
    const command = this.#parse(words, outcome);
    if (command === undefined) return outcome;
    this.#comparisonsLeft += COMPARISONS_PER_LINE;
    try {
      outcome.output = this.#run(command, words[1] ?? "", words[2] ?? "", outcome);
    } catch (error) {
      if (!(error instanceof IllegalArgumentError)) throw error;
      outcome.output = error.message;
      this.#noteUnknownNames(command, words[1] ?? "", words[2] ?? "", outcome.notes);
    }
    return outcome;
  }

  /** The words that could stand where the line ends, of those that start as its last word does. */
  complete(line: string): string[] {
    const words = splitWords(`${line}_`);
    const start = words.pop()?.slice(0, -1).toLowerCase() ?? "";
    const command = this.#commands.find(words[0] ?? "");
    const usernames = this.#players.getPlayers().map((player) => player.getUsername());
    const byPlace: Partial<Record<Command, (readonly string[])[]>> = {
      AddPlayer: [this.#playerTypes.words],
      AddCard: [this.#cardTypes.words],
      AddPlayerCard: [usernames, this.#cards.getCards().map((card) => card.getName())],
      Fight: [usernames, usernames],
    };
    const known =
      words.length === 0 ? this.#commands.words : command && byPlace[command]?.[words.length - 1];
    return (known ?? []).filter((word) => word.toLowerCase().startsWith(start));
  }

  #parse(words: string[], outcome: Outcome): Command | undefined {
    const typed = words[0];
    if (typed === undefined) return undefined;
    const command = this.#commands.find(typed);
    if (command === undefined) {
      outcome.error = this.#commands.describeUnknown(typed);
      return undefined;
    }
    const parameters: readonly string[] = PARAMETERS[command];
    const given = words.length - 1;
    if (given < parameters.length) {
      const usage = [command, ...parameters.map((name) => `{${name}}`)].join(" ");
      outcome.error = `missing ${parameters.slice(given).join(" and ")}; the form is ${usage}`;
      return undefined;
    }
    if (given > parameters.length) {
      outcome.notes.push(
        `extra words ignored: ${quote(words.slice(parameters.length + 1).join(" "))}`,
      );
    }
    return command;
  }

  #run(command: Command, first: string, second: string, outcome: Outcome): string | undefined {
    switch (command) {
      case "AddPlayer":
        return this.#controller.addPlayer(spell(this.#playerTypes, first, outcome), detach(second));
      case "AddCard":
        return this.#controller.addCard(spell(this.#cardTypes, first, outcome), detach(second));
      case "AddPlayerCard":
        return this.#controller.addPlayerCard(first, second);
      case "Fight": {
        const message = this.#controller.fight(first, second);
        outcome.fight = this.#lastFight;
        if (outcome.fight?.rounds === 0) {
          outcome.notes.push("neither deck does damage, so the fight ends with both alive");
        }
        return message;
      }
      case "Report":
        return this.#controller.report();
      case "Exit":
        outcome.exit = true;
        return undefined;
    }
  }

  #noteUnknownNames(command: Command, first: string, second: string, notes: string[]): void {
    if (command !== "Fight" && command !== "AddPlayerCard") return;
    for (const username of new Set(command === "Fight" ? [first, second] : [first])) {
      if (this.#players.find(username)) continue;
      const known = this.#canCompare(this.#players.getCount()) ? this.#players.getPlayers() : [];
      const hint = suggest(
        username,
        known.map((player) => player.getUsername()),
      );
      notes.push(`unknown player ${quote(username)}${hint === undefined ? "" : `; ${hint}`}`);
    }
    // The exam settles an unknown card, so only one that looks like a known card is worth a note.
    if (command === "Fight" || this.#cards.find(second)) return;
    const known = this.#canCompare(this.#cards.getCount()) ? this.#cards.getCards() : [];
    const hint = lookAlikeHint(
      second,
      known.map((card) => card.getName()),
    );
    if (hint !== undefined) notes.push(`unknown card ${quote(second)}; ${hint}`);
  }

  #canCompare(names: number): boolean {
    if (names > this.#comparisonsLeft) return false;
    this.#comparisonsLeft -= names;
    return true;
  }
}

function spell(types: Vocabulary, typed: string, outcome: Outcome): string {
  const type = types.find(typed);
  if (type === undefined) outcome.notes.push(types.describeUnknown(typed));
  return type ?? typed;
}
