import { describeResult, otherSeat, type Game, type Seat } from "./game.js";
import { splitWords } from "./text/words.js";

/** Input with which a game cannot go on, such as input that ends too soon. */
export class GameInputError extends Error {
  /** Tells this error from others. */
  override readonly name = "GameInputError";
}

/**
 * The lab's engine: it plays any five-method {@link Game}, and prints the lab's transcript. Call
 * `play` with all the input, or `start` and then `feed` it as it comes.
 */
export class GameEngine {
  readonly #game: Game & { currentPlayer?(): Seat };
  readonly #write: (text: string) => void;
  #alternating: Seat = 1;

  /** Players alternate, unless the game has a `currentPlayer()`. */
  constructor(game: Game, write: (text: string) => void) {
    this.#game = game;
    this.#write = write;
  }

  /**
   * Plays to the end and returns the winner. Rejects with a {@link GameInputError} if cut short.
   */
  async play(lines: Iterable<string> | AsyncIterable<string>): Promise<0 | 1 | 2> {
    if (this.start()) {
      for await (const line of typeof lines === "string" ? [lines] : lines) {
        if (!this.feed(line)) break;
      }
    }
    this.end();
    return this.#game.determineWinner();
  }

  /** Prints the board and the first prompt. False if the game is already over. */
  start(): boolean {
    this.#write(`${this.#game.displayBoard()}\n`);
    return this.#prompt();
  }

  /** Takes each word of the line as a move. False once the game is over. */
  feed(line: string): boolean {
    for (const move of splitWords(line)) {
      if (this.#game.gameOver()) break;
      if (this.#game.isValidMove(move)) {
        this.#game.executeMove(move);
        this.#alternating = otherSeat(this.#alternating);
        this.#write(`${this.#game.displayBoard()}\n`);
      } else {
        this.#write("Invalid move!\n");
      }
      this.#prompt();
    }
    return !this.#game.gameOver();
  }

  /** Says that there is no more input. Throws a {@link GameInputError} unless the game is over. */
  end(): void {
    if (this.#game.gameOver()) return;
    throw new GameInputError(
      `the input ended before the game did, with Player ${this.#mover()} to move`,
    );
  }

  #mover(): Seat {
    return this.#game.currentPlayer?.() ?? this.#alternating;
  }

  #prompt(): boolean {
    const over = this.#game.gameOver();
    if (over) this.#write(`\n${describeResult({ winner: this.#game.determineWinner() })}\n`);
    else this.#write(`\nEnter move Player ${this.#mover()}: `);
    return !over;
  }
}
