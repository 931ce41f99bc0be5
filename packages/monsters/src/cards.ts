import { requireName, requirePoints } from "./guards.js";

const NEGATIVE_DAMAGE = "Card's damage points cannot be less than zero.";

/** A card is one object in every deck that holds it, so a bonus shows in all of them. */
export interface Card {
  getName(): string;
  getDamagePoints(): number;
  setDamagePoints(damagePoints: number): void;
  getHealthPoints(): number;
}

/** Extend this for a card type of your own. */
export abstract class BaseCard implements Card {
  readonly #name: string;
  readonly #healthPoints: number;
  #damagePoints: number;

  constructor(name: string, damagePoints: number, healthPoints: number) {
    this.#name = requireName(name, "Card's name cannot be null or an empty string.");
    this.#damagePoints = requirePoints(damagePoints, NEGATIVE_DAMAGE);
    this.#healthPoints = requirePoints(healthPoints, "Card's HP cannot be less than zero.");
  }

  getName(): string {
    return this.#name;
  }

  getDamagePoints(): number {
    return this.#damagePoints;
  }

  setDamagePoints(damagePoints: number): void {
    this.#damagePoints = requirePoints(damagePoints, NEGATIVE_DAMAGE);
  }

  getHealthPoints(): number {
    return this.#healthPoints;
  }
}

/** 5 damage, 80 health. */
export class MagicCard extends BaseCard {
  static readonly defaultDamagePoints: number = 5;
  static readonly defaultHealthPoints: number = 80;

  constructor(name: string) {
    super(name, MagicCard.defaultDamagePoints, MagicCard.defaultHealthPoints);
  }
}

/** 120 damage, 5 health. */
export class TrapCard extends BaseCard {
  static readonly defaultDamagePoints: number = 120;
  static readonly defaultHealthPoints: number = 5;

  constructor(name: string) {
    super(name, TrapCard.defaultDamagePoints, TrapCard.defaultHealthPoints);
  }
}
