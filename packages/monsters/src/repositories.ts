import type { Card } from "./cards.js";
import { IllegalArgumentError, requirePresent } from "./guards.js";
import type { Player } from "./players.js";

export const NULL_PLAYER = "Player cannot be null";
const NULL_CARD = "Card cannot be null!";

/** Players by case-sensitive username, in the order they were added. */
export interface PlayerRepository {
  /** How many players it holds, dead ones included. */
  getCount(): number;
  /** A new list of the players, in the order in which they were added. */
  getPlayers(): Player[];
  /** Throws an `IllegalArgumentError` for null, or for a username that is taken. */
  add(player: Player | null): void;
  /** Removes the player of that username, and says whether there was one. Throws for null. */
  remove(player: Player | null): boolean;
  /** The player with exactly that username, or null. */
  find(username: string): Player | null;
}

/** Cards by case-sensitive name, in the order they were added. A player's deck is one too. */
export interface CardRepository {
  /** How many cards it holds. */
  getCount(): number;
  /** A new list of the cards, in the order in which they were added. */
  getCards(): Card[];
  /** Throws an `IllegalArgumentError` for null, or for a name that is taken. */
  add(card: Card | null): void;
  /** Removes the card of that name, and says whether there was one. Throws for null. */
  remove(card: Card | null): boolean;
  /** The card with exactly that name, or null. */
  find(name: string): Card | null;
}

function addNew<T>(items: Map<string, T>, kind: string, name: string, item: T): void {
  if (items.has(name)) throw new IllegalArgumentError(`${kind} ${name} already exists!`);
  items.set(name, item);
}

/** The exam's {@link PlayerRepository}. */
export class PlayerRepositoryImpl implements PlayerRepository {
  readonly #players = new Map<string, Player>();

  /** How many players it holds, dead ones included. */
  getCount(): number {
    return this.#players.size;
  }

  /** A new list of the players, in the order in which they were added. */
  getPlayers(): Player[] {
    return [...this.#players.values()];
  }

  /** Throws an `IllegalArgumentError` for null, or for a username that is taken. */
  add(player: Player | null): void {
    const present = requirePresent(player, NULL_PLAYER);
    addNew(this.#players, "Player", present.getUsername(), present);
  }

  /** Removes the player of that username, and says whether there was one. Throws for null. */
  remove(player: Player | null): boolean {
    return this.#players.delete(requirePresent(player, NULL_PLAYER).getUsername());
  }

  /** The player with exactly that username, or null. */
  find(username: string): Player | null {
    return this.#players.get(username) ?? null;
  }
}

/** The exam's {@link CardRepository}. */
export class CardRepositoryImpl implements CardRepository {
  readonly #cards = new Map<string, Card>();

  /** How many cards it holds. */
  getCount(): number {
    return this.#cards.size;
  }

  /** A new list of the cards, in the order in which they were added. */
  getCards(): Card[] {
    return [...this.#cards.values()];
  }

  /** Throws an `IllegalArgumentError` for null, or for a name that is taken. */
  add(card: Card | null): void {
    const present = requirePresent(card, NULL_CARD);
    addNew(this.#cards, "Card", present.getName(), present);
  }

  /** Removes the card of that name, and says whether there was one. Throws for null. */
  remove(card: Card | null): boolean {
    return this.#cards.delete(requirePresent(card, NULL_CARD).getName());
  }

  /** The card with exactly that name, or null. */
  find(name: string): Card | null {
    return this.#cards.get(name) ?? null;
  }
}
