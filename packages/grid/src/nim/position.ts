import { itemAt, otherSeat, range, type GameState, type Seat, type StateGame } from "@games/core";
import { letter } from "../squares.js";

/** A taller heap shows only its top objects, and its count. */
const TALLEST_SHOWN = 12;

export const moveName = (heap: number, count: number): string => `${letter(heap)}${count}`;

export class NimPosition implements GameState {
  constructor(
    readonly heaps: readonly number[],
    readonly misere: boolean,
    /** Fixed at the start, so that the view keeps its size. */
    readonly rows = Math.min(TALLEST_SHOWN, Math.max(...heaps)),
    readonly mover: Seat = 1,
    readonly lastHeap?: number,
  ) {}

  get moves(): string[] {
    return this.heaps.flatMap((size, heap) => range(size).map((less) => moveName(heap, less + 1)));
  }

  get over(): boolean {
    return this.heaps.every((size) => size === 0);
  }

  get winner(): Seat {
    return this.misere ? this.mover : otherSeat(this.mover);
  }

  after(move: string): NimPosition | undefined {
    const { heap, count } = this.#read(move);
    if (heap === -1) return undefined;
    const size = itemAt(this.heaps, heap);
    if (!(count >= 1 && count <= size)) return undefined;
    return new NimPosition(
      this.heaps.with(heap, size - count),
      this.misere,
      this.rows,
      otherSeat(this.mover),
      heap,
    );
  }

  refusal(move: string): string {
    const { heap, count } = this.#read(move);
    if (heap === -1) {
      return `a move is a heap a-${letter(this.heaps.length - 1)} and how many to take, such as a1`;
    }
    return count === 0
      ? "you must take at least one"
      : `heap ${letter(heap)} has ${itemAt(this.heaps, heap)} left`;
  }

  /** How many objects stand on this row of the view or above it; 0 or less where there is none. */
  countFromTop(heap: number, row: number): number {
    return Math.min(itemAt(this.heaps, heap), this.rows) - (this.rows - 1 - row);
  }

  #read(move: string): { heap: number; count: number } {
    const [, name, count] = /^([a-z]+)(0|[1-9]\d*)$/.exec(move) ?? [];
    return { heap: this.heaps.findIndex((_, heap) => letter(heap) === name), count: Number(count) };
  }
}

/** A game's position as its full internal type. The public type leaves some members out. */
export const positionOf = (game: StateGame): NimPosition => game.currentState() as NimPosition;
