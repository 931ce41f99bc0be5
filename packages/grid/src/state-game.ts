import { drawView, type PlayableGame, type Seat, type View } from "@games/core";

/** The package's own way in to a game's position, which users do not get. */
export let stateOf: <State extends GameState<State>>(game: StateGame<State>) => State;

/** Every position of a game so far, the first one first. */
export let statesOf: <State extends GameState<State>>(
  game: StateGame<State>,
) => [State, ...State[]];

/** Gives a new game a first position that its constructor would not. Users do not get this either. */
export let startAt: <State extends GameState<State>, G extends StateGame<State>>(
  game: G,
  start: State,
) => G;

/** A position that never changes: a move makes a new one. */
export interface GameState<State> {
  readonly mover: Seat;
  /** None once the game is over. */
  readonly moves: readonly string[];
  /** Where that is quicker than listing the moves. */
  readonly over?: boolean;
  /** Asked only once the game is over. */
  readonly winner: 0 | 1 | 2;
  /** Undefined for an invalid move. */
  after(move: string): State | undefined;
  /** Asked only of an invalid move in a game that goes on. */
  refusal(move: string): string;
}

/** A game as a stack of positions, which makes undo and cloning exact. */
export abstract class StateGame<State extends GameState<State>> implements PlayableGame {
  #state: State;
  #earlier: State[] = [];
  readonly #viewOf: (state: State) => View;

  static {
    stateOf = (game) => game.#state;
    statesOf = (game) => {
      const [first, ...later] = game.#earlier;
      return first ? [first, ...later, game.#state] : [game.#state];
    };
    startAt = (game, start) => {
      game.#state = start;
      return game;
    };
  }

  protected constructor(start: State, viewOf: (state: State) => View) {
    this.#viewOf = viewOf;
    this.#state = start;
  }

  isValidMove(move: string): boolean {
    return this.whyInvalid(move) === undefined;
  }

  whyInvalid(move: string): string | undefined {
    if (this.gameOver()) return "the game is over";
    return this.#state.after(move) === undefined ? this.#state.refusal(move) : undefined;
  }

  executeMove(move: string): void {
    const next = this.gameOver() ? undefined : this.#state.after(move);
    if (next === undefined) return;
    this.#earlier.push(this.#state);
    this.#state = next;
  }

  undoMove(): void {
    this.#state = this.#earlier.pop() ?? this.#state;
  }

  legalMoves(): string[] {
    return [...this.#state.moves];
  }

  currentPlayer(): Seat {
    return this.#state.mover;
  }

  gameOver(): boolean {
    return this.#state.over ?? this.#state.moves.length === 0;
  }

  determineWinner(): 0 | 1 | 2 {
    return this.gameOver() ? this.#state.winner : 0;
  }

  displayBoard(): string {
    return drawView(this.#viewOf(this.#state));
  }

  clone(): this {
    const copy = new (this.constructor as new () => this)();
    copy.#state = this.#state;
    copy.#earlier = [...this.#earlier];
    return copy;
  }
}
