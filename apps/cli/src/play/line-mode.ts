/** Play by typed lines: the mode for pipes and screen readers. */
import { describeResult, drawView, type Level, type Match, type Seat } from "@games/core";
import { quote } from "@games/core/text";
import { blameInput, say, wipeScreen, write } from "../io/output.js";
import { createPrompter, type Prompter } from "../io/prompter.js";
import { describeEntry, HUMAN, humanSeats, playerIn } from "./players.js";

class LineMode {
  /** Whose secrets the screen may hold. */
  #viewer: Seat | undefined;
  #told = 0;
  #lastHelp = "";

  constructor(
    private readonly match: Match,
    private readonly prompter: Prompter,
  ) {
    const humans = humanSeats(match);
    if (humans.length === 1) this.#viewer = humans[0];
  }

  async run(): Promise<void> {
    const { match } = this;
    say(`${match.definition.title}. Type help for the rules, or quit.`);
    while (!match.game.gameOver()) {
      const seat = match.game.currentPlayer();
      const player = playerIn(match, seat);
      if (player !== HUMAN) match.play(match.decide(player as Level).move);
      else if (!(await this.#takeTurn(seat))) return;
      this.#tellNews();
    }
    this.#showBoard();
    say(describeResult(match.game));
  }

  #tellNews(): void {
    const log = this.match.log(this.#viewer);
    for (const entry of log.slice(this.#told)) say(describeEntry(this.match, entry));
    this.#told = log.length;
  }

  #showBoard(): void {
    say();
    write(drawView(this.match.view(this.#viewer), process.stdout.columns));
  }

  /**
   * Between two people with secrets, wipes the screen and waits for the next. Where the screen cannot
   * be wiped, neither is ever shown more than both know. False when the input ends.
   */
  async #handOver(seat: Seat): Promise<boolean> {
    const { match, prompter } = this;
    const shared = match.definition.secrets && humanSeats(match).length === 2;
    if (!shared || this.#viewer === seat || !prompter.interactive || process.env.TERM === "dumb")
      return true;
    if (this.#viewer !== undefined) {
      wipeScreen();
      const last = match.log().at(-1);
      if (last?.outcome) say(describeEntry(match, last));
      if (
        (await prompter.ask(`Pass the keyboard to Player ${seat}, then press Enter. `)) ===
        undefined
      )
        return false;
    }
    this.#viewer = seat;
    return true;
  }

  /** False when the player leaves. */
  async #takeTurn(seat: Seat): Promise<boolean> {
    const { match } = this;
    const { notation, rules } = match.definition;
    if (!(await this.#handOver(seat))) return false;
    this.#showBoard();
    if (this.#lastHelp !== notation.help(match.game)) {
      this.#lastHelp = notation.help(match.game);
      say(`To move, ${this.#lastHelp}.`);
    }
    while (true) {
      const line = await this.prompter.ask(`Player ${seat}, ${match.view(this.#viewer).status}: `);
      if (line === undefined) {
        blameInput("games: the input ended before the game did");
        return false;
      }
      const word = line.trim().toLowerCase();
      if (word === "quit") return false;
      if (word === "help" || word === "?") {
        say(`${rules}\nTo move, ${notation.help(match.game)}. quit leaves the game.`);
      } else if (word !== "") {
        const parsed = match.parse(line);
        if ("moves" in parsed) {
          for (const move of parsed.moves) match.play(move);
          return true;
        }
        say(`Cannot play ${quote(line.trim())}: ${parsed.reason}.`);
      }
    }
  }
}

export async function playByLines(match: Match): Promise<void> {
  const prompter = createPrompter();
  try {
    await new LineMode(match, prompter).run();
  } finally {
    await prompter.close();
  }
}
