import type { Card } from "./cards.js";
import type { CardAccount, FightAccount, FighterAccount } from "./fight-account.js";
import { IllegalArgumentError, requirePresent } from "./guards.js";
import type { Player } from "./players.js";
import { NULL_PLAYER } from "./repositories.js";

/** Where two players fight. */
export interface Battlefield {
  /**
   * Runs a fight and returns its account. The changes to both players and their cards are
   * permanent.
   */
  fight(attacker: Player, enemy: Player): FightAccount;
}

/** How much a battlefield tells of a fight. */
export interface BattlefieldOptions {
  /** Whether an account lists each card, so that `describeFight` can work out every number. */
  readonly listsCards?: boolean | undefined;
}

/** A side's account while it is being filled in. */
type Tally = { -readonly [Key in keyof FighterAccount]: FighterAccount[Key] };

function listCards(deck: readonly Card[]): CardAccount[] {
  return deck.map((card) => ({
    name: card.getName(),
    damage: card.getDamagePoints(),
    health: card.getHealthPoints(),
  }));
}

/** Adds the bonus and the cards' health to a player, and starts that player's tally. */
function prepare(player: Player, deck: readonly Card[]): Tally {
  const bonus = player.getFightBonus?.() ?? { health: 0, cardDamage: 0 };
  const healthBefore = player.getHealth();
  let deckHealth = 0;
  for (const card of deck) {
    if (bonus.cardDamage !== 0) card.setDamagePoints(card.getDamagePoints() + bonus.cardDamage);
    deckHealth += card.getHealthPoints();
  }
  player.setHealth(healthBefore + bonus.health + deckHealth);
  return {
    username: player.getUsername(),
    healthBefore,
    bonus,
    cardCount: deck.length,
    deckHealth,
    healthPrepared: 0,
    damage: 0,
    blows: 0,
    healthAfter: 0,
  };
}

/** Call this only once both sides are prepared, since they may share cards or be one player. */
function noteStrength(tally: Tally, player: Player, deck: readonly Card[]): void {
  tally.healthPrepared = player.getHealth();
  for (const card of deck) tally.damage += card.getDamagePoints();
}

/**
 * Counts each side's blows by division and not in a loop, so a billion rounds take no longer than
 * one.
 */
function countBlows(attacker: Tally, enemy: Tally, selfFight: boolean): void {
  if (attacker.damage === 0 && enemy.damage === 0) return;
  // For a side that does no damage this is Infinity, which compares as it should.
  const toKillEnemy = Math.ceil(enemy.healthPrepared / attacker.damage);
  const toKillAttacker = Math.ceil(attacker.healthPrepared / enemy.damage);
  if (selfFight) {
    attacker.blows = Math.ceil(toKillEnemy / 2);
    enemy.blows = toKillEnemy - attacker.blows;
  } else if (toKillEnemy <= toKillAttacker) {
    attacker.blows = toKillEnemy;
    enemy.blows = toKillEnemy - 1;
  } else {
    attacker.blows = toKillAttacker;
    enemy.blows = toKillAttacker;
  }
}

/**
 * The exam's fight. First both players get their bonuses. Then they strike in turn, the attacker
 * first, until one is dead.
 */
export class BattleFieldImpl implements Battlefield {
  readonly #listsCards: boolean;

  constructor({ listsCards = false }: BattlefieldOptions = {}) {
    this.#listsCards = listsCards;
  }

  /**
   * Runs a fight and returns its account. The changes to both players and their cards are
   * permanent. Throws an `IllegalArgumentError` if a player is already dead.
   */
  fight(attacker: Player, enemy: Player): FightAccount {
    requirePresent(attacker, NULL_PLAYER);
    requirePresent(enemy, NULL_PLAYER);
    if (attacker.isDead() || enemy.isDead()) throw new IllegalArgumentError("Player is dead!");

    const attackerDeck = attacker.getCardRepository().getCards();
    const enemyDeck = enemy.getCardRepository().getCards();
    // The bonuses change the cards, so both decks are listed first.
    const lists = this.#listsCards ? [listCards(attackerDeck), listCards(enemyDeck)] : undefined;
    const attack = prepare(attacker, attackerDeck);
    const defence = prepare(enemy, enemyDeck);
    if (lists) [attack.cards, defence.cards] = lists;
    noteStrength(attack, attacker, attackerDeck);
    noteStrength(defence, enemy, enemyDeck);

    countBlows(attack, defence, attacker === enemy);
    enemy.takeDamage(attack.blows * attack.damage);
    attacker.takeDamage(defence.blows * defence.damage);
    attack.healthAfter = attacker.getHealth();
    defence.healthAfter = enemy.getHealth();
    return { attacker: attack, enemy: defence, rounds: attack.blows };
  }
}
