/** Play by typed lines: the mode for pipes and screen readers. */
import { describeResult, drawView, type Overlay, type Seat } from "@games/core";
import { blameInput, complain, say, wipeScreen, write } from "../io/output.js";
import type { Prompter } from "../io/prompter.js";
import { describeEnding, describeRules, listHistory, listLegalMoves } from "@games/table";
import { describeEntry, humanSeats } from "@games/table";
import { REMATCH_NEWS, withOverlay, type Table } from "./table.js";
import { describeWords, wordOf, type Word } from "@games/table";

type Next = "ask again" | "go on" | "leave";

class LineMode {
  /** Between two people, whose secrets the screen now holds. */
  #holder: Seat | undefined;
  #lastHelp = "";
  /** What was said since the last prompt, and must outlast a wipe of the screen. */
  #note: string | undefined;

  constructor(
    private readonly table: Table,
    private readonly prompter: Prompter,
  ) {}

  get #viewer(): Seat | undefined {
    return this.table.soleViewer ?? this.#holder;
  }

  async run(): Promise<void> {
    const { table } = this;
    say(`${table.match.definition.title}. Type help for the rules, or quit.`);
    let next: Next = "go on";
    while (next !== "leave") {
      const told = table.match.record.moves.length;
      if (table.waitsForComputer) await table.playComputer();
      else next = table.match.game.gameOver() ? await this.#finish() : await this.#takeTurn();
      for (const entry of table.match.log(this.#viewer).slice(told))
        say(describeEntry(table.match, entry));
      if (table.warning !== undefined) complain(table.warning);
      table.warning = undefined;
    }
  }

  #showBoard(overlay?: Overlay): void {
    write(
      `\n${drawView(withOverlay(this.table.match.view(this.#viewer), overlay), process.stdout.columns)}`,
    );
  }

  /** The result is the last line, unless a rematch or an undo is asked for. */
  async #finish(): Promise<Next> {
    const { table, prompter } = this;
    this.#showBoard();
    say(describeEnding(table.match));
    say(describeResult(table.match.game));
    if (humanSeats(table.match).length === 0) return "leave";
    const line = prompter.interactive
      ? await prompter.ask("Type rematch or undo, or press Enter to leave: ")
      : await prompter.takeIfWaiting();
    const word = wordOf(line ?? "");
    return word === "rematch" || word === "undo" ? this.#obey(word) : "leave";
  }

  /**
   * Between two people with secrets, wipes the screen and waits for the next. Where the screen cannot
   * be wiped, neither is ever shown more than both know. False when the input ends.
   */
  async #handOver(seat: Seat): Promise<boolean> {
    const { table, prompter } = this;
    if (
      !table.needsHandOvers ||
      this.#holder === seat ||
      !prompter.interactive ||
      process.env.TERM === "dumb"
    )
      return true;
    if (table.match.record.moves.length > 0 || this.#holder !== undefined) {
      wipeScreen();
      if (this.#note !== undefined) say(this.#note);
      const last = table.match.log().at(-1);
      if (last?.outcome) say(describeEntry(table.match, last));
      if (
        (await prompter.ask(`Pass the keyboard to Player ${seat}, then press Enter. `)) ===
        undefined
      )
        return false;
    }
    this.#holder = seat;
    return true;
  }

  async #takeTurn(): Promise<Next> {
    const { game, definition } = this.table.match;
    const seat = game.currentPlayer();
    if (!(await this.#handOver(seat))) return "leave";
    this.#note = undefined;
    this.#showBoard();
    const help = definition.notation.help(game);
    if (help !== this.#lastHelp) say(`To move, ${help}.`);
    this.#lastHelp = help;

    let next: Next = "ask again";
    while (next === "ask again") {
      const line = await this.prompter.ask(
        `Player ${seat}, ${this.table.match.view(this.#viewer).status}: `,
      );
      if (line === undefined) {
        if (!this.prompter.interactive) blameInput("games: the input ended before the game did");
        return "leave";
      }
      const word = wordOf(line);
      if (word) next = await this.#obey(word);
      else if (line.trim() !== "") next = this.#submit(line);
    }
    return next;
  }

  #submit(line: string): Next {
    const refusal = this.table.submit(line);
    if (refusal === undefined) return "go on";
    say(refusal);
    return "ask again";
  }

  async #obey(word: Word): Promise<Next> {
    const { table } = this;
    switch (word) {
      case "quit":
        return "leave";
      case "undo":
      case "redo":
        say((this.#note = table[word]()));
        return "go on";
      case "rematch":
        table.rematch();
        say(REMATCH_NEWS);
        return "go on";
      case "hint": {
        const { words, overlay } = await table.hint();
        if (overlay) this.#showBoard(overlay);
        say(words);
        return "ask again";
      }
      case "moves":
        say(listLegalMoves(table.match));
        return "ask again";
      case "history":
        listHistory(table.match, this.#viewer).forEach((line) => {
          say(line);
        });
        return "ask again";
      case "help":
        say([...describeRules(table.match), ...describeWords()].join("\n"));
        return "ask again";
    }
  }
}

export function playByLines(table: Table, prompter: Prompter): Promise<void> {
  return new LineMode(table, prompter).run();
}
