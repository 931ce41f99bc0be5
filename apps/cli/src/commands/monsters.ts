import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import type { Session } from "@games/core";
import { errorCode, reasonOf } from "@games/core/text";
import {
  CommandInterpreter,
  monstersSession,
  narrateFight,
  type FightAccount,
} from "@games/monsters";
import { readLines } from "../io/input.js";
import { reportBadInput, sayOnStderr, say, write } from "../io/output.js";
import { dataFolder } from "../saves/folders.js";
import { writeAtomically } from "../saves/write.js";

const HELP = `AddPlayer Beginner|Advanced NAME   a new player
AddCard Magic|Trap NAME            a new card
AddPlayerCard PLAYER CARD          put the card in the player's deck
Fight ATTACKER ENEMY               fight to the death
Report                             everybody's health and cards
save FILE                          write the commands so far, for games-judge to replay
help, Exit                         Tab completes a word, and Up recalls a line`;

/** The prompt's own commands, which the exam does not have. */
const OWN_WORDS = ["help", "save", "quit"];
const HISTORY_LINES = 200;

function tellFight(fight: FightAccount): void {
  for (const told of narrateFight(fight)) say(`  ${told}`);
}

/** The exam's interpreter, and the commands that it has accepted so far. */
class MonstersPrompt {
  readonly #interpreter = new CommandInterpreter({ listsCards: true });
  readonly #session: Session;
  readonly #script: string[] = [];
  readonly #savedTo = new Set<string>();
  #line = "";

  constructor(private readonly blame: (message: string) => void) {
    const print = (text: string): void => {
      write(text);
      // Only a command that was understood prints something, so only such commands are kept.
      this.#script.push(this.#line);
    };
    this.#session = monstersSession(
      { print, note: sayOnStderr, error: blame },
      { interpreter: this.#interpreter, onFight: tellFight },
    );
  }

  /** As readline wants it: the completions, and the part of the line that they replace. */
  complete(line: string): [string[], string] {
    const own = OWN_WORDS.filter((word) => word.startsWith(line.trimStart().toLowerCase()));
    const words = [...this.#interpreter.complete(line), ...own];
    const lastWord = /\S*$/.exec(line)?.[0] ?? "";
    return [words.map((word) => `${word} `), lastWord];
  }

  /** False once it is time to leave. */
  take(line: string): boolean {
    const [, word = "", rest = ""] = /^\s*(\S*)\s*(.*?)\s*$/s.exec(line) ?? [];
    if (/^quit$/i.test(word)) return false;
    if (/^(help|\?)$/i.test(word)) say(HELP);
    else if (/^save$/i.test(word)) this.#save(rest.replace(/^"(.*)"$/, "$1"));
    else return this.#execute(line);
    return true;
  }

  #execute(line: string): boolean {
    this.#line = line.trim();
    return this.#session.feed(line);
  }

  #save(file: string): void {
    const text = [...this.#script, "Exit", ""].join("\n");
    try {
      if (file === "") throw new Error("name a file, as in: save duel.txt");
      if (this.#savedTo.has(file)) writeAtomically(file, text);
      else writeFileSync(file, text, { flag: "wx" });
      this.#savedTo.add(file);
      say(`Saved ${this.#script.length} commands in ${file}.`);
    } catch (error) {
      const exists = errorCode(error) === "EEXIST";
      const reason = exists ? `${file} exists already; choose another name` : reasonOf(error);
      this.blame(`not saved: ${reason}`);
    }
  }
}

async function atPrompt(): Promise<void> {
  const session = new MonstersPrompt(sayOnStderr);
  const historyFile = path.join(dataFolder(), "monsters-history.txt");
  const reader = createInterface({
    input: process.stdin,
    output: process.stdout,
    prompt: "monsters> ",
    completer: (line: string) => session.complete(line),
    history: existsSync(historyFile)
      ? readFileSync(historyFile, "utf8").split("\n").filter(Boolean)
      : [],
    historySize: HISTORY_LINES,
  });
  reader.on("history", (history: string[]) => {
    try {
      writeAtomically(historyFile, history.join("\n"));
    } catch {
      // Ignore it: failing to save the history must not interrupt the user.
    }
  });
  // After Ctrl-Z, readline stays paused until it is prompted.
  reader.on("SIGCONT", () => {
    reader.prompt(true);
  });
  say("PlayersAndMonsters. Type help for the commands.");
  reader.prompt();
  for await (const line of reader) {
    if (!session.take(line)) break;
    reader.prompt();
  }
  reader.close();
}

export async function monsters(): Promise<void> {
  if (process.stdin.isTTY) return atPrompt();
  let lineNumber = 0;
  const session = new MonstersPrompt((message) => {
    reportBadInput(`line ${lineNumber}: ${message}`);
  });
  for await (const { text, number } of readLines()) {
    lineNumber = number;
    if (!session.take(text)) break;
  }
}
