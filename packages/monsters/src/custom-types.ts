import { MagicCard, TrapCard, type Card } from "./cards.js";
import { Advanced, Beginner, type Player } from "./players.js";
import type { CardRepository } from "./repositories.js";

/** A class that `AddPlayer` can create. */
export type PlayerType = new (cardRepository: CardRepository, username: string) => Player;

/** A class that `AddCard` can create. */
export type CardType = new (name: string) => Card;

/** Types of your own, beside the exam's, by the word that a script uses for them. */
export interface CustomTypes {
  /** The key `Giant` allows `AddPlayer Giant ann`. The key `Beginner` would replace that type. */
  readonly playerTypes?: Readonly<Record<string, PlayerType>>;
  /**
   * With the key `Fire`, a script can use `AddCard Fire flame`, and messages call it a `FireCard`.
   */
  readonly cardTypes?: Readonly<Record<string, CardType>>;
}

export function playerTypes(custom: CustomTypes): Map<string, PlayerType> {
  return new Map(Object.entries({ Beginner, Advanced, ...custom.playerTypes }));
}

export function cardTypes(custom: CustomTypes): Map<string, CardType> {
  return new Map(Object.entries({ Magic: MagicCard, Trap: TrapCard, ...custom.cardTypes }));
}
