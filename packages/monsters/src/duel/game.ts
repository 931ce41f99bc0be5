import {
  createRandom,
  drawView,
  otherSeat,
  type PlayableGame,
  type Random,
  type Seat,
} from "@games/core";
import { BattleFieldImpl } from "../battlefield.js";
import { BaseCard } from "../cards.js";
import type { FightAccount } from "../fight-account.js";
import { Advanced, Beginner, type Player } from "../players.js";
import { CardRepositoryImpl } from "../repositories.js";
import { viewOf } from "./view.js";

/** A card on the table. */
export interface DealtCard {
  readonly damage: number;
  readonly health: number;
}

/** The deal: drawn from a seed, or given. */
export interface MonstersOptions {
  /** 0 by default. */
  readonly seed?: number;
  /** Nine of them, each with 1 to 999 damage and 0 to 999 health. */
  readonly cards?: readonly DealtCard[];
}

export const TYPES = ["beginner", "advanced"] as const;
const DEALT = 9;
const MOVES_IN_ALL = 2 + 2 * 4;
const CARD_MOVES = Array.from({ length: DEALT }, (_, card) => `${card + 1}`);

class DraftedCard extends BaseCard {}

/** From the exam's Magic card to its Trap: the more damage, the less health, give or take. */
export function deal(random: Random): DealtCard[] {
  return CARD_MOVES.map(() => {
    const punch = random.int(24);
    return {
      damage: 5 + 5 * punch,
      health: 5 * Math.max(1, 13 - Math.round(0.65 * punch) + random.int(7)),
    };
  });
}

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
    if (!this.gameOver()) return undefined;
    const [first, second] = [this.#muster(1), this.#muster(2)];
    const [attacker, enemy] = first.damage < second.damage ? [first, second] : [second, first];
    return new BattleFieldImpl().fight(attacker.player, enemy.player);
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
    const attacker = this.fight()?.attacker;
    if (!attacker) return 0;
    const seat = attacker.username === "Player 1" ? 1 : 2;
    return attacker.healthAfter > 0 ? seat : otherSeat(seat);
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

  #muster(seat: Seat): { player: Player; damage: number } {
    const [type, ...numbers] = this.picksOf(seat);
    const deck = new CardRepositoryImpl();
    let damage = 0;
    for (const number of numbers) {
      const card = this.cards[Number(number) - 1] ?? { damage: 0, health: 0 };
      deck.add(new DraftedCard(number, card.damage, card.health));
      damage += card.damage;
    }
    return {
      player: new (type === "beginner" ? Beginner : Advanced)(deck, `Player ${seat}`),
      damage,
    };
  }
}
