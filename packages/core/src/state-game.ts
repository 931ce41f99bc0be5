/** The easy way to write a game's rules: as positions that never change. */
import { drawView } from "./draw-view.js";
import type { PlayableGame, Seat } from "./game.js";
import type { View } from "./view.js";

/** One position of a game. It never changes: a move makes a new one. */
export interface GameState {
  /** Whose turn it is. */
  readonly mover: Seat;
  /** The legal moves, each one word. The game is over when there are none. */
  readonly moves: readonly string[];
  /** Whether the game is over, where that is quicker to tell than listing the moves. */
  readonly over?: boolean;
  /** 0 for a draw. It is read only once the game is over. */
  readonly winner: 0 | 1 | 2;
  /** The position after a move, of the same kind as this one; undefined for an invalid move. */
  after(move: string): GameState | undefined;
  /** Why an invalid move is refused, for the player to read: "that square is taken". */
  refusal?(move: string): string | undefined;
}

// The error for a position with a wrong value. The types forbid such values, but a position that is
// written in JavaScript can hold anything.
function brokenRule(member: string, rule: string, value: unknown): TypeError {
  const found = typeof value === "string" ? `"${value}"` : String(value);
  return new TypeError(`a position's ${member} must be ${rule}, not ${found}`);
}

function checkMover(state: GameState): void {
  const mover: unknown = state.mover;
  if (mover !== 1 && mover !== 2) throw brokenRule("mover", "1 or 2", mover);
}

/**
 * Makes a whole {@link PlayableGame} from a starting position. It keeps every position so far, so
 * undo and cloning are always exact. Use it as it is, or extend it.
 */
export class StateGame<State extends GameState = GameState> implements PlayableGame {
  #state: State;
  #earlier: State[] = [];
  readonly #viewOf: (state: State) => View;

  /** `viewOf` draws a position, for `displayBoard`. */
  constructor(start: State, viewOf: (state: State) => View) {
    checkMover(start);
    this.#state = start;
    this.#viewOf = viewOf;
  }

  /** The position now. */
  currentState(): State {
    return this.#state;
  }

  /** Every position so far, from the start to now. */
  allStates(): [State, ...State[]] {
    const [first, ...later] = this.#earlier;
    return first ? [first, ...later, this.#state] : [this.#state];
  }

  /** Whether the move can be played now. */
  isValidMove(move: string): boolean {
    return this.whyInvalid(move) === undefined;
  }

  /** The reason to refuse a move, or undefined for a valid one. */
  whyInvalid(move: string): string | undefined {
    if (this.gameOver()) return "the game is over";
    if (this.#state.after(move)) return undefined;
    return this.#state.refusal?.(move) ?? "that is not a legal move";
  }

  /** Plays a move. An invalid one changes nothing. */
  executeMove(move: string): void {
    const next = this.gameOver() ? undefined : this.#state.after(move);
    if (!next) return;
    checkMover(next);
    this.#earlier.push(this.#state);
    this.#state = next as State;
  }

  /** Takes back the last move; does nothing at the start. */
  undoMove(): void {
    this.#state = this.#earlier.pop() ?? this.#state;
  }

  /** The moves that can be played now; none once the game is over. */
  legalMoves(): string[] {
    const moves = this.#state.over ? [] : [...this.#state.moves];
    const first: unknown = moves[0] ?? "";
    if (typeof first !== "string") throw brokenRule("moves", "strings", first);
    return moves;
  }

  /** Whose turn it is. */
  currentPlayer(): Seat {
    return this.#state.mover;
  }

  /** Whether the game has ended. */
  gameOver(): boolean {
    return this.#state.over ?? this.#state.moves.length === 0;
  }

  /** 0 until somebody has won, and in a draw. */
  determineWinner(): 0 | 1 | 2 {
    if (!this.gameOver()) return 0;
    const winner: unknown = this.#state.winner;
    if (winner === 0 || winner === 1 || winner === 2) return winner;
    throw brokenRule("winner", "1, 2, or 0 for a draw", winner);
  }

  /** The position's view, as plain text. */
  displayBoard(): string {
    return drawView(this.#viewOf(this.#state));
  }

  /** An independent copy, history included. */
  clone(): this {
    const copy = this.createForClone();
    copy.#state = this.#state;
    copy.#earlier = [...this.#earlier];
    return copy;
  }

  /**
   * Makes the new object for `clone`, which then copies the positions into it. A subclass's
   * constructor is not run, because it may need arguments. The fields are copied as they are, so
   * both games share any list or object in them. Override this if your subclass has `#private`
   * fields, or a list or an object that it changes.
   */
  protected createForClone(): this {
    const copy = Reflect.construct(
      StateGame,
      [this.#state, this.#viewOf],
      this.constructor,
    ) as this;
    return Object.assign(copy, this);
  }
}
