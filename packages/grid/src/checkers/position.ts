import { otherSeat, type GameState, type Seat, type StateGame } from "@games/core";
import { fromOf, has, movesOf, nameOf, SQUARES, toOf, type Men, type Move } from "./moves.js";

export const SIDES = ["black", "white"] as const;
export type Side = (typeof SIDES)[number];

/** 40 moves by each side. */
export const QUIET_PLIES_TO_DRAW = 80;
export const CROWNING_ROWS = { black: 0xf0000000, white: 0xf };

export const otherSide = (side: Side): Side => (side === "black" ? "white" : "black");

export class CheckersPosition implements GameState {
  #options: Move[] | undefined;
  #moves: string[] | undefined;

  constructor(
    readonly men: Men,
    readonly side: Side,
    readonly mover: Seat = 1,
    /** Plies since the last capture or man's move. */
    readonly quietPlies = 0,
    readonly previous?: CheckersPosition,
    readonly lastMove?: Move,
    /** While this is above 0, the game goes on past a draw that could be claimed. */
    readonly drawFreePlies: number = Math.max(0, (previous?.drawFreePlies ?? 0) - 1),
  ) {}

  /** The moves that the pieces can make, even if the game is already drawn. */
  get options(): Move[] {
    this.#options ??= movesOf(this.men, this.side);
    return this.#options;
  }

  get moves(): string[] {
    this.#moves ??= this.drawnBy() === undefined ? this.options.map(nameOf) : [];
    return this.#moves;
  }

  get over(): boolean {
    return this.options.length === 0 || this.drawnBy() !== undefined;
  }

  get winner(): 0 | 1 | 2 {
    return this.options.length === 0 ? otherSeat(this.mover) : 0;
  }

  after(name: string): CheckersPosition | undefined {
    const move = this.options[this.moves.indexOf(name)];
    if (!move) return undefined;
    const { men, side } = this;
    const from = 1 << fromOf(move);
    const to = 1 << toOf(move);
    const wasKing = (men.kings & from) !== 0;
    const own = (men[side] & ~from) | to;
    const enemy = men[otherSide(side)] & ~move.captured;
    const arrivedKing = wasKing ? to : to & CROWNING_ROWS[side];
    const kings = (men.kings & ~from & ~move.captured) | arrivedKing;
    const next =
      side === "black" ? { black: own, white: enemy, kings } : { black: enemy, white: own, kings };
    const quietPlies = wasKing && move.captured === 0 ? this.quietPlies + 1 : 0;
    return new CheckersPosition(
      next,
      otherSide(side),
      otherSeat(this.mover),
      quietPlies,
      this,
      move,
    );
  }

  refusal(move: string): string {
    if (!/^\d+(-\d+|(x\d+)+)$/.test(move)) {
      return "a move is two squares, such as 11-15, or a jump, such as 22x15x8";
    }
    if (this.moves.some((legal) => legal.startsWith(`${move}x`))) {
      return "the jump must go on while it can";
    }
    if (this.options[0]?.captured) return `a capture is forced: ${this.moves.join(" or ")}`;
    const from = Number.parseInt(move);
    if (from < 1 || from > SQUARES || !has(this.men[this.side], from - 1)) {
      return `${this.side} has no piece on ${from}`;
    }
    const own = this.moves.filter((legal) => Number.parseInt(legal) === from);
    return `the piece on ${from} ${own.length === 0 ? "cannot move" : `can only go ${own.join(" or ")}`}`;
  }

  /** Why the game is drawn, if it is. */
  drawnBy(): string | undefined {
    return this.drawFreePlies > 0 ? undefined : this.claimableDraw();
  }

  /** Why the game could be called a draw here, although there may be moves. */
  claimableDraw(): string | undefined {
    if (this.quietPlies >= QUIET_PLIES_TO_DRAW) {
      return "40 moves each without a capture or a man's move";
    }
    const { black, white, kings } = this.men;
    let seen = 1;
    // Only every other position has the same side to move, and none from before a man's move can
    // match.
    let earlier = this.previous?.previous;
    for (let back = 2; earlier && back <= this.quietPlies; back += 2) {
      const { men } = earlier;
      if (men.black === black && men.white === white && men.kings === kings) seen++;
      earlier = earlier.previous?.previous;
    }
    return seen >= 3 ? "the same position for the third time" : undefined;
  }
}

/** A game's position as its full internal type. The public type leaves some members out. */
export const positionOf = (game: StateGame): CheckersPosition =>
  game.currentState() as CheckersPosition;

export const positionsOf = (game: StateGame): [CheckersPosition, ...CheckersPosition[]] =>
  game.allStates() as [CheckersPosition, ...CheckersPosition[]];
