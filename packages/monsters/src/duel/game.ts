import { createRandom, drawView, type PlayableGame, type Seat } from "@games/core";
import type { FightAccount } from "../fight-account.js";
import { CARD_MOVES, checkDeal, deal, type DealtCard } from "./deal.js";
import { handOf, SEATS } from "./draft.js";
import { FIGHTER_TYPES } from "./fighter-types.js";
import { fightOut, sideOf } from "./fighters.js";
import { viewOf } from "./view.js";

/** The deal: drawn from a seed, or given. */
export interface MonstersOptions {
  /** 0 by default. */
  readonly seed?: number;
  /** Nine of them, each with 1 to 999 damage and 0 to 999 health. */
  readonly cards?: readonly DealtCard[];
}

const TYPE_MOVES = FIGHTER_TYPES.map(({ move }) => move);
const CARDS_EACH = 4;
/** Each player picks a type, and then their cards. */
const MOVES_IN_ALL = SEATS.length * (1 + CARDS_EACH);

const seatOfMove = (index: number): Seat => (index % 2 === 0 ? 1 : 2);

/**
 * A duel for two players. Each picks the type `beginner` or `advanced`. Then they take turns to
 * pick cards by number, until each has four of the nine.
 *
 * The player whose cards have less damage attacks first, or player 2 on a tie. `BattleFieldImpl`
 * then runs the fight.
 */
export class MonstersGame implements PlayableGame {
  /** The whole deal, taken cards included. The move `1` picks the first. */
  readonly cards: readonly DealtCard[];
  #moves: string[] = [];

  /** Throws a `SetUpError` unless the cards are nine, with points in range. */
  constructor({ seed = 0, cards = deal(createRandom(seed)) }: MonstersOptions = {}) {
    checkDeal(cards);
    this.cards = cards.map(({ damage, health }) => ({ damage, health }));
  }

  /** A player's moves so far: their type, and then their cards' numbers. */
  picksOf(seat: Seat): string[] {
    return this.#moves.filter((_, index) => seatOfMove(index) === seat);
  }

  /** The fight, once the draft is over. */
  fight(): FightAccount | undefined {
    return this.gameOver() ? fightOut(handOf(this, 1), handOf(this, 2)) : undefined;
  }

  /** The two types at first, and then the numbers of the free cards; none once the game is over. */
  legalMoves(): string[] {
    if (this.#isChoosingTypes()) return [...TYPE_MOVES];
    return this.gameOver() ? [] : CARD_MOVES.filter((move) => !this.#moves.includes(move));
  }

  /** The reason to refuse a move, such as "card 4 is taken", or undefined for a valid one. */
  whyInvalid(move: string): string | undefined {
    if (this.legalMoves().includes(move)) return undefined;
    if (this.gameOver()) return "the game is over";
    if (this.#isChoosingTypes()) return "first choose beginner or advanced";
    return CARD_MOVES.includes(move)
      ? `card ${move} is taken`
      : "a move is a card's number, from 1 to 9";
  }

  /** Whether the move is one of `legalMoves`, spelt exactly so. */
  isValidMove(move: string): boolean {
    return this.whyInvalid(move) === undefined;
  }

  /** Picks a type or a card. An invalid move changes nothing and does not throw. */
  executeMove(move: string): void {
    if (this.isValidMove(move)) this.#moves.push(move);
  }

  /** Takes back the last pick. Does nothing at the start. */
  undoMove(): void {
    this.#moves.pop();
  }

  /** Who picks next. The players take turns, from player 1. */
  currentPlayer(): Seat {
    return seatOfMove(this.#moves.length);
  }

  /** Whether both players have a type and four cards. */
  gameOver(): boolean {
    return this.#moves.length === MOVES_IN_ALL;
  }

  /** The player who survives the fight, or 0 until the draft is over. There are no draws. */
  determineWinner(): 0 | 1 | 2 {
    const fight = this.fight();
    if (!fight) return 0;
    return sideOf(fight, 1).healthAfter > 0 ? 1 : 2;
  }

  /** The cards and the types as tables, with the hands so far or the fight in words. */
  displayBoard(): string {
    return drawView(viewOf(this));
  }

  /** An independent copy, with the same deal and the same picks. */
  clone(): this {
    // Through `constructor`, so that a subclass gets a copy of its own class.
    const OwnClass = this.constructor as new (options: MonstersOptions) => this;
    const copy = new OwnClass({ cards: this.cards });
    copy.#moves = [...this.#moves];
    return copy;
  }

  #isChoosingTypes(): boolean {
    return this.#moves.length < SEATS.length;
  }
}
