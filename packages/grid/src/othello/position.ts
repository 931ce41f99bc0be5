import { itemAt, otherSeat, range, type GameState, type Seat, type StateGame } from "@games/core";
import { letter } from "../squares.js";
import {
  CELLS,
  holds,
  lead,
  listCells,
  openings,
  pass,
  place,
  sizeOf,
  type Discs,
} from "./discs.js";

export const PASS = "pass";
export const CELL_NAMES = range(CELLS).map((cell) => `${letter(cell % 8)}${(cell >> 3) + 1}`);
const CELL_NUMBERS = new Map(CELL_NAMES.map((name, cell) => [name, cell]));

export class OthelloPosition implements GameState {
  #moves: string[] | undefined;

  constructor(
    /** Black holds e4 and d5 at the start. */
    readonly discs: Discs = {
      myTop: 1 << 28,
      myBottom: 1 << 3,
      theirTop: 1 << 27,
      theirBottom: 1 << 4,
    },
    readonly mover: Seat = 1,
    readonly lastCell?: number,
    readonly blackSeat: Seat = 1,
  ) {}

  get moves(): string[] {
    this.#moves ??= this.#listMoves();
    return this.#moves;
  }

  /** Black's discs less White's. */
  get blackLead(): number {
    return this.mover === this.blackSeat ? lead(this.discs) : -lead(this.discs);
  }

  get winner(): 0 | 1 | 2 {
    if (this.blackLead === 0) return 0;
    return this.blackLead > 0 ? this.blackSeat : otherSeat(this.blackSeat);
  }

  after(move: string): OthelloPosition | undefined {
    if (!this.moves.includes(move)) return undefined;
    const cell = CELL_NUMBERS.get(move);
    return new OthelloPosition(
      cell === undefined ? pass(this.discs) : place(this.discs, cell),
      otherSeat(this.mover),
      cell,
      this.blackSeat,
    );
  }

  refusal(move: string): string {
    const cell = CELL_NUMBERS.get(move);
    if (this.moves[0] === PASS) return "there is no move but pass";
    if (move === PASS) return "you may pass only when there is no other move";
    if (cell === undefined) return "a move is a column a-h and a row 1-8, such as d3";
    return this.ownerOf(cell) === 0 ? `a disc on ${move} would flip nothing` : `${move} is taken`;
  }

  ownerOf(cell: number): 0 | Seat {
    const { myTop, myBottom, theirTop, theirBottom } = this.discs;
    if (holds(myTop, myBottom, cell)) return this.mover;
    return holds(theirTop, theirBottom, cell) ? otherSeat(this.mover) : 0;
  }

  #listMoves(): string[] {
    const cells = listCells(openings(this.discs));
    const mustPass = cells.length === 0 && sizeOf(openings(pass(this.discs))) > 0;
    return mustPass ? [PASS] : cells.map((cell) => itemAt(CELL_NAMES, cell));
  }
}

/** A game's position as its full internal type. The public type leaves some members out. */
export const positionOf = (game: StateGame): OthelloPosition =>
  game.currentState() as OthelloPosition;

export const positionsOf = (game: StateGame): [OthelloPosition, ...OthelloPosition[]] =>
  game.allStates() as [OthelloPosition, ...OthelloPosition[]];
