import { itemAt } from "@games/core";
import { quote, splitWords } from "@games/core/text";
import { BattleFieldImpl, type BattlefieldOptions } from "./battlefield.js";
import { ManagerControllerImpl } from "./controller.js";
import { cardTypes, playerTypes, type CustomTypes } from "./custom-types.js";
import type { FightAccount } from "./fight-account.js";
import { IllegalArgumentError } from "./guards.js";
import { NameHints } from "./name-hints.js";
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

/** A result while it is being filled in. */
interface MutableResult extends CommandResult {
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

/**
 * In V8 a substring of this length or more is a pointer into its source, and keeps all of it alive.
 */
const SHORTEST_SHARED_SUBSTRING = 13;

/** A copy of a name to store, so that the script it was cut from can be freed. */
function detach(name: string): string {
  return name.length < SHORTEST_SHARED_SUBSTRING ? name : ` ${name}`.slice(1);
}

/** Runs the exam's scripts a line at a time. Commands and types may be in any letter case. */
export class CommandInterpreter {
  readonly #players = new PlayerRepositoryImpl();
  readonly #cards = new CardRepositoryImpl();
  readonly #hints = new NameHints(this.#players, this.#cards);
  readonly #commands = new Vocabulary("command", Object.keys(PARAMETERS) as Command[]);
  readonly #playerTypes: Vocabulary;
  readonly #cardTypes: Vocabulary;
  readonly #controller: ManagerControllerImpl;
  #lastFight: FightAccount | undefined;

  /** Starts with no players and no cards. It knows the exam's types, and any that you pass. */
  constructor({ listsCards, ...custom }: CustomTypes & BattlefieldOptions = {}) {
    const battlefield = new BattleFieldImpl({ listsCards });
    this.#playerTypes = new Vocabulary("player type", playerTypes(custom).keys());
    this.#cardTypes = new Vocabulary("card type", cardTypes(custom).keys());
    this.#controller = new ManagerControllerImpl({
      ...custom,
      players: this.#players,
      cards: this.#cards,
      battlefield: {
        // The controller returns only the exam's message, so keep the fight's account here.
        fight: (attacker, enemy) => {
          this.#lastFight = battlefield.fight(attacker, enemy);
          return this.#lastFight;
        },
      },
    });
  }

  /**
   * Runs one line of a script. It never throws for a bad line. If the line breaks one of the exam's
   * rules, that rule's message is the output, as in the exam.
   */
  execute(line: string): CommandResult {
    const result: MutableResult = {
      output: undefined,
      error: undefined,
      notes: [],
      fight: undefined,
      exit: false,
    };
    const words = splitWords(line);
    const command = this.#parse(words, result);
    if (command === undefined) return result;
    this.#hints.countLine();
    // `#parse` has checked that the command has all the words that it reads.
    const first = words[1] ?? "";
    const second = words[2] ?? "";
    try {
      result.output = this.#run(command, first, second, result);
    } catch (error) {
      if (!(error instanceof IllegalArgumentError)) throw error;
      result.output = error.message;
      result.notes.push(...this.#noteUnknownNames(command, first, second));
    }
    return result;
  }

  /** For tab completion: the commands, types or names that the line's last word could become. */
  complete(line: string): string[] {
    // The added character makes sure of a last word, even after a space.
    const words = splitWords(`${line}_`);
    const unfinished = itemAt(words, words.length - 1)
      .slice(0, -1)
      .toLowerCase();
    const known = this.#wordsAfter(words.slice(0, -1));
    return known.filter((word) => word.toLowerCase().startsWith(unfinished));
  }

  #wordsAfter([typedCommand, ...given]: readonly string[]): readonly string[] {
    if (typedCommand === undefined) return this.#commands.words;
    const command = this.#commands.find(typedCommand);
    if (command === undefined) return [];
    const usernames = this.#players.getPlayers().map((player) => player.getUsername());
    const cardNames = this.#cards.getCards().map((card) => card.getName());
    const choicesByParameter: Record<Command, (readonly string[])[]> = {
      AddPlayer: [this.#playerTypes.words],
      AddCard: [this.#cardTypes.words],
      AddPlayerCard: [usernames, cardNames],
      Fight: [usernames, usernames],
      Report: [],
      Exit: [],
    };
    return choicesByParameter[command][given.length] ?? [];
  }

  #parse(words: string[], result: MutableResult): Command | undefined {
    const typed = words[0];
    if (typed === undefined) return undefined;
    const command = this.#commands.find(typed);
    if (command === undefined) {
      result.error = this.#commands.describeUnknown(typed);
      return undefined;
    }
    const parameters: readonly string[] = PARAMETERS[command];
    const given = words.length - 1;
    if (given < parameters.length) {
      const usage = [command, ...parameters.map((name) => `{${name}}`)].join(" ");
      result.error = `missing ${parameters.slice(given).join(" and ")}; the form is ${usage}`;
      return undefined;
    }
    if (given > parameters.length) {
      const extra = words.slice(parameters.length + 1).join(" ");
      result.notes.push(`extra words ignored: ${quote(extra)}`);
    }
    return command;
  }

  #run(command: Command, first: string, second: string, result: MutableResult): string | undefined {
    switch (command) {
      case "AddPlayer":
        return this.#controller.addPlayer(
          spellType(this.#playerTypes, first, result),
          detach(second),
        );
      case "AddCard":
        return this.#controller.addCard(spellType(this.#cardTypes, first, result), detach(second));
      case "AddPlayerCard":
        return this.#controller.addPlayerCard(first, second);
      case "Fight": {
        const message = this.#controller.fight(first, second);
        result.fight = this.#lastFight;
        if (result.fight?.rounds === 0) {
          result.notes.push("neither deck does damage, so the fight ends with both alive");
        }
        return message;
      }
      case "Report":
        return this.#controller.report();
      case "Exit":
        result.exit = true;
        return undefined;
    }
  }

  #noteUnknownNames(command: Command, first: string, second: string): string[] {
    const notes: (string | undefined)[] = [];
    if (command === "AddPlayerCard") {
      notes.push(this.#hints.noteOnPlayer(first), this.#hints.noteOnCard(second));
    } else if (command === "Fight") {
      notes.push(this.#hints.noteOnPlayer(first));
      if (second !== first) notes.push(this.#hints.noteOnPlayer(second));
    }
    return notes.filter((note) => note !== undefined);
  }
}

/** A type in its proper spelling. An unknown one gets a note, and is passed on to be refused. */
function spellType(types: Vocabulary, typed: string, result: MutableResult): string {
  const type = types.find(typed);
  if (type === undefined) result.notes.push(types.describeUnknown(typed));
  return type ?? typed;
}
