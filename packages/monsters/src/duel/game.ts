import { createRandom, drawView, type PlayableGame, type Seat } from "@games/core";
import type { FightAccount } from "../fight-account.js";
import { CARD_MOVES, deal, DEALT, type DealtCard } from "./deal.js";
import { handOf } from "./draft.js";
import { fightOut, sideOf } from "./fighters.js";
import { viewOf } from "./view.js";

/** The deal: drawn from a seed, or given. */
export interface MonstersOptions {
  /** 0 by default. */
  readonly seed?: number;
  /** Nine of them, each with 1 to 999 damage and 0 to 999 health. */
  readonly cards?: readonly DealtCard[];
}

export const TYPES = ["beginner", "advanced"] as const;
const MOVES_IN_ALL = 2 + 2 * 4;
/**
 * A duel for two. Each picks `beginner` or `advanced`, and then they draft four of nine cards in
 * turn, by number. The deck with less damage attacks, player 2's on a tie, and `BattleFieldImpl`
 * settles it.
 */
export class MonstersGame implements PlayableGame {
  readonly cards: readonly DealtCard[];
  #moves: string[] = [];

  constructor({ seed = 0, cards = deal(createRandom(seed)) }: MonstersOptions = {}) {
    const isWithin = (points: number, least: number): boolean =>
      Number.isInteger(points) && points >= least && points <= 999;
    if (
      cards.length !== DEALT ||
      !cards.every(({ damage, health }) => isWithin(damage, 1) && isWithin(health, 0))
    ) {
      throw new RangeError("a deal is nine cards, each with 1 to 999 damage and 0 to 999 health");
    }
    this.cards = cards.map(({ damage, health }) => ({ damage, health }));
  }

  /** A player's moves so far: their type, and then their cards' numbers. */
  picksOf(seat: Seat): string[] {
    return this.#moves.filter((_, at) => at % 2 === seat - 1);
  }

  /** The fight, once the draft is over. */
  fight(): FightAccount | undefined {
    return this.gameOver() ? fightOut(handOf(this, 1), handOf(this, 2)) : undefined;
  }

  legalMoves(): string[] {
    if (this.#moves.length < 2) return [...TYPES];
    return this.gameOver() ? [] : CARD_MOVES.filter((move) => !this.#moves.includes(move));
  }

  whyInvalid(move: string): string | undefined {
    if (this.legalMoves().includes(move)) return undefined;
    if (this.gameOver()) return "the game is over";
    if (this.#moves.length < 2) return "first choose beginner or advanced";
    return CARD_MOVES.includes(move)
      ? `card ${move} is taken`
      : "a move is a card's number, from 1 to 9";
  }

  isValidMove(move: string): boolean {
    return this.whyInvalid(move) === undefined;
  }

  executeMove(move: string): void {
    if (this.isValidMove(move)) this.#moves.push(move);
  }

  undoMove(): void {
    this.#moves.pop();
  }

  currentPlayer(): Seat {
    return this.#moves.length % 2 === 0 ? 1 : 2;
  }

  gameOver(): boolean {
    return this.#moves.length === MOVES_IN_ALL;
  }

  determineWinner(): 0 | 1 | 2 {
    const fight = this.fight();
    if (!fight) return 0;
    return sideOf(fight, 1).healthAfter > 0 ? 1 : 2;
  }

  displayBoard(): string {
    return drawView(viewOf(this));
  }

  clone(): this {
    const copy = new (this.constructor as new (options: MonstersOptions) => this)({
      cards: this.cards,
    });
    copy.#moves = [...this.#moves];
    return copy;
  }
}
