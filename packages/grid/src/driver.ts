import { GameEngine, GameInputError } from "@games/core";
import { quote, splitWords } from "@games/core/text";
import { ConnectFourGame } from "./connect-four/game.js";
import { TicTacToeGame } from "./tic-tac-toe/game.js";

/**
 * The lab's driver: it asks which game to play, and hands it to a `GameEngine`. Call `play` with
 * all the input, or `start` and then `feed` it as it comes. Bad input is a `GameInputError`.
 */
export class GameDriver {
  readonly #write: (text: string) => void;
  #engine: GameEngine | undefined;

  constructor(write: (text: string) => void) {
    this.#write = write;
  }

  /** Plays one game to its end. */
  async play(lines: Iterable<string> | AsyncIterable<string>): Promise<void> {
    this.start();
    for await (const line of typeof lines === "string" ? [lines] : lines) {
      if (!this.feed(line)) return;
    }
    this.end();
  }

  /** Prints the question. */
  start(): void {
    this.#write("Which game do you want to play?\nEnter 1 for Tic-Tac-Toe, 2 for Connect Four: \n");
  }

  /**
   * Takes a line of input. The very first word chooses the game, and later words are moves. Returns
   * false once the game is over.
   */
  feed(line: string): boolean {
    if (this.#engine) return this.#engine.feed(line);
    const [choice, ...moves] = splitWords(line);
    if (choice === undefined) return true;
    if (!/^[+-]?\d+$/.test(choice)) {
      throw new GameInputError(
        `${quote(choice)} is not a number; enter 1 for Tic-Tac-Toe or 2 for Connect Four`,
      );
    }
    this.#engine = new GameEngine(
      Number(choice) === 1 ? new TicTacToeGame() : new ConnectFourGame(),
      this.#write,
    );
    this.#engine.start();
    return this.#engine.feed(moves.join(" "));
  }

  /** Says that there is no more input. Throws unless a game was played to its end. */
  end(): void {
    if (!this.#engine) throw new GameInputError("the input ended before a game was chosen");
    this.#engine.end();
  }
}
