import { requireName, requirePoints } from "./guards.js";

const NEGATIVE_DAMAGE = "Card's damage points cannot be less than zero.";

/** A card. Several decks can hold the same card object, so a bonus to it shows in all of them. */
export interface Card {
  /** The card's name, which is never empty. A repository holds only one card of each name. */
  getName(): string;
  /** What it adds to each blow of its holder, with the bonuses of past fights. */
  getDamagePoints(): number;
  /** Sets the damage. Throws an `IllegalArgumentError` unless it is a whole number from 0 up. */
  setDamagePoints(damagePoints: number): void;
  /** What it adds to its holder's health before every fight. */
  getHealthPoints(): number;
}

/** Extend this for a card type of your own. */
export abstract class BaseCard implements Card {
  readonly #name: string;
  readonly #healthPoints: number;
  #damagePoints: number;

  /** Throws an `IllegalArgumentError` for an empty name, or for negative or fractional points. */
  constructor(name: string, damagePoints: number, healthPoints: number) {
    this.#name = requireName(name, "Card's name cannot be null or an empty string.");
    this.#damagePoints = requirePoints(damagePoints, NEGATIVE_DAMAGE);
    this.#healthPoints = requirePoints(healthPoints, "Card's HP cannot be less than zero.");
  }

  /** The card's name, which is never empty. A repository holds only one card of each name. */
  getName(): string {
    return this.#name;
  }

  /** What it adds to each blow of its holder, with the bonuses of past fights. */
  getDamagePoints(): number {
    return this.#damagePoints;
  }

  /** Sets the damage. Throws an `IllegalArgumentError` unless it is a whole number from 0 up. */
  setDamagePoints(damagePoints: number): void {
    this.#damagePoints = requirePoints(damagePoints, NEGATIVE_DAMAGE);
  }

  /** What it adds to its holder's health before every fight. */
  getHealthPoints(): number {
    return this.#healthPoints;
  }
}

/** 5 damage, 80 health. */
export class MagicCard extends BaseCard {
  /** The damage that a new card starts with: 5. */
  static readonly defaultDamagePoints: number = 5;
  /** What it adds to its holder's health before every fight: 80. */
  static readonly defaultHealthPoints: number = 80;

  /** Throws an `IllegalArgumentError` for an empty name. */
  constructor(name: string) {
    super(name, MagicCard.defaultDamagePoints, MagicCard.defaultHealthPoints);
  }
}

/** 120 damage, 5 health. */
export class TrapCard extends BaseCard {
  /** The damage that a new card starts with: 120. */
  static readonly defaultDamagePoints: number = 120;
  /** What it adds to its holder's health before every fight: 5. */
  static readonly defaultHealthPoints: number = 5;

  /** Throws an `IllegalArgumentError` for an empty name. */
  constructor(name: string) {
    super(name, TrapCard.defaultDamagePoints, TrapCard.defaultHealthPoints);
  }
}
