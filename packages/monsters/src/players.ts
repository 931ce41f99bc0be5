import { requireName, requirePoints } from "./guards.js";
import type { CardRepository } from "./repositories.js";

const NEGATIVE_HEALTH = "Player's health bonus cannot be less than zero. ";

/** What a player gains before every fight. The gains are permanent. */
export interface FightBonus {
  /** Added to the player's health. */
  readonly health: number;
  /** Added to each card in the deck. */
  readonly cardDamage: number;
}

/**
 * A player with health and a deck of cards. Health never goes below 0, and at 0 the player is dead.
 */
export interface Player {
  /** The username, which is never empty. A repository holds only one player of each username. */
  getUsername(): string;
  /** The player's health, which is never below 0. It carries over from one fight to the next. */
  getHealth(): number;
  /** Sets the health. Throws an `IllegalArgumentError` unless it is a whole number from 0 up. */
  setHealth(health: number): void;
  /** The player's deck itself, not a copy: add to it to give the player a card. */
  getCardRepository(): CardRepository;
  /** Whether health is 0. A dead player cannot fight. */
  isDead(): boolean;
  /** A fight calls this once, with the sum of all the blows that the player took. */
  takeDamage(damagePoints: number): void;
  /** What the player gains before each fight. A type without a bonus leaves this method out. */
  getFightBonus?(): FightBonus;
}

/** Extend this for a player type of your own. */
export abstract class BasePlayer implements Player {
  readonly #cardRepository: CardRepository;
  readonly #username: string;
  #health: number;

  /**
   * Throws an `IllegalArgumentError` for an empty username, or for negative or fractional health.
   */
  constructor(cardRepository: CardRepository, username: string, health: number) {
    this.#cardRepository = cardRepository;
    this.#username = requireName(username, "Player's username cannot be null or an empty string. ");
    this.#health = requirePoints(health, NEGATIVE_HEALTH);
  }

  /** The username, which is never empty. A repository holds only one player of each username. */
  getUsername(): string {
    return this.#username;
  }

  /** The player's health, which is never below 0. It carries over from one fight to the next. */
  getHealth(): number {
    return this.#health;
  }

  /** Sets the health. Throws an `IllegalArgumentError` unless it is a whole number from 0 up. */
  setHealth(health: number): void {
    this.#health = requirePoints(health, NEGATIVE_HEALTH);
  }

  /** The player's deck itself, not a copy: add to it to give the player a card. */
  getCardRepository(): CardRepository {
    return this.#cardRepository;
  }

  /** Whether health is 0. A dead player cannot fight. */
  isDead(): boolean {
    return this.#health === 0;
  }

  /** Lowers health, but not below 0. Throws an `IllegalArgumentError` for negative damage. */
  takeDamage(damagePoints: number): void {
    requirePoints(damagePoints, "Damage points cannot be less than zero.");
    this.#health = Math.max(0, this.#health - damagePoints);
  }
}

export const BEGINNER_BONUS: FightBonus = { health: 40, cardDamage: 30 };

/** Starts with 50 health. Before each fight it gains 40, and each of its cards 30 damage. */
export class Beginner extends BasePlayer {
  /** The health that it starts with, before any bonus: 50. */
  static readonly defaultHealthPoints: number = 50;

  /** The repository becomes its deck. Throws an `IllegalArgumentError` for an empty username. */
  constructor(cardRepository: CardRepository, username: string) {
    super(cardRepository, username, Beginner.defaultHealthPoints);
  }

  /** 40 health, and 30 damage for each card. They add up from fight to fight. */
  getFightBonus(): FightBonus {
    return { ...BEGINNER_BONUS };
  }
}

/** Starts with 250 health, and has no bonus. */
export class Advanced extends BasePlayer {
  /** The health that it starts with: 250. */
  static readonly defaultHealthPoints: number = 250;

  /** The repository becomes its deck. Throws an `IllegalArgumentError` for an empty username. */
  constructor(cardRepository: CardRepository, username: string) {
    super(cardRepository, username, Advanced.defaultHealthPoints);
  }
}
