import type { Card } from "./cards.js";
import { IllegalArgumentError, requirePresent } from "./guards.js";
import type { Player } from "./players.js";

export const NULL_PLAYER = "Player cannot be null";
const NULL_CARD = "Card cannot be null!";

/** Players by case-sensitive username, in the order they were added. */
export interface PlayerRepository {
  getCount(): number;
  getPlayers(): Player[];
  add(player: Player | null): void;
  /** Whether a player of that name was there. */
  remove(player: Player | null): boolean;
  find(username: string): Player | null;
}

/** Cards by case-sensitive name, in the order they were added. A player's deck is one too. */
export interface CardRepository {
  getCount(): number;
  getCards(): Card[];
  add(card: Card | null): void;
  /** Whether a card of that name was there. */
  remove(card: Card | null): boolean;
  find(name: string): Card | null;
}

function addNew<T>(items: Map<string, T>, kind: string, name: string, item: T): void {
  if (items.has(name)) throw new IllegalArgumentError(`${kind} ${name} already exists!`);
  items.set(name, item);
}

/** The exam's {@link PlayerRepository}. */
export class PlayerRepositoryImpl implements PlayerRepository {
  readonly #players = new Map<string, Player>();

  getCount(): number {
    return this.#players.size;
  }

  getPlayers(): Player[] {
    return [...this.#players.values()];
  }

  add(player: Player | null): void {
    const present = requirePresent(player, NULL_PLAYER);
    addNew(this.#players, "Player", present.getUsername(), present);
  }

  remove(player: Player | null): boolean {
    return this.#players.delete(requirePresent(player, NULL_PLAYER).getUsername());
  }

  find(username: string): Player | null {
    return this.#players.get(username) ?? null;
  }
}

/** The exam's {@link CardRepository}. */
export class CardRepositoryImpl implements CardRepository {
  readonly #cards = new Map<string, Card>();

  getCount(): number {
    return this.#cards.size;
  }

  getCards(): Card[] {
    return [...this.#cards.values()];
  }

  add(card: Card | null): void {
    const present = requirePresent(card, NULL_CARD);
    addNew(this.#cards, "Card", present.getName(), present);
  }

  remove(card: Card | null): boolean {
    return this.#cards.delete(requirePresent(card, NULL_CARD).getName());
  }

  find(name: string): Card | null {
    return this.#cards.get(name) ?? null;
  }
}
