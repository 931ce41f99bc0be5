import { requireName, requirePoints } from "./guards.js";
import type { CardRepository } from "./repositories.js";

const NEGATIVE_HEALTH = "Player's health bonus cannot be less than zero. ";

/** What a player gains, for good, before every fight. */
export interface FightBonus {
  readonly health: number;
  /** Added to each card in the deck. */
  readonly cardDamage: number;
}

/** Health stops at 0, and a player at 0 is dead. */
export interface Player {
  getUsername(): string;
  getHealth(): number;
  setHealth(health: number): void;
  getCardRepository(): CardRepository;
  isDead(): boolean;
  /** A fight calls this once, with the sum of all the blows that the player took. */
  takeDamage(damagePoints: number): void;
  /** Only for types that have a bonus. */
  getFightBonus?(): FightBonus;
}

/** Extend this for a player type of your own. */
export abstract class BasePlayer implements Player {
  readonly #cardRepository: CardRepository;
  readonly #username: string;
  #health: number;

  constructor(cardRepository: CardRepository, username: string, health: number) {
    this.#cardRepository = cardRepository;
    this.#username = requireName(username, "Player's username cannot be null or an empty string. ");
    this.#health = requirePoints(health, NEGATIVE_HEALTH);
  }

  getUsername(): string {
    return this.#username;
  }

  getHealth(): number {
    return this.#health;
  }

  setHealth(health: number): void {
    this.#health = requirePoints(health, NEGATIVE_HEALTH);
  }

  getCardRepository(): CardRepository {
    return this.#cardRepository;
  }

  isDead(): boolean {
    return this.#health === 0;
  }

  takeDamage(damagePoints: number): void {
    requirePoints(damagePoints, "Damage points cannot be less than zero.");
    this.#health = Math.max(0, this.#health - damagePoints);
  }
}

export const BEGINNER_BONUS: FightBonus = { health: 40, cardDamage: 30 };

/** Starts with 50 health. Before each fight it gains 40, and each of its cards 30 damage. */
export class Beginner extends BasePlayer {
  static readonly defaultHealthPoints: number = 50;

  constructor(cardRepository: CardRepository, username: string) {
    super(cardRepository, username, Beginner.defaultHealthPoints);
  }

  getFightBonus(): FightBonus {
    return { ...BEGINNER_BONUS };
  }
}

/** Starts with 250 health, and has no bonus. */
export class Advanced extends BasePlayer {
  static readonly defaultHealthPoints: number = 250;

  constructor(cardRepository: CardRepository, username: string) {
    super(cardRepository, username, Advanced.defaultHealthPoints);
  }
}
