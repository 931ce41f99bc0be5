import type { FightBonus } from "./players.js";

/** One card of a deck, as it was before a fight. */
export interface CardAccount {
  /** What the script calls it. */
  readonly name: string;
  /** Its damage, with the bonuses of earlier fights. */
  readonly damage: number;
  /** What it adds to its holder's health. */
  readonly health: number;
}

/** One side's arithmetic in a fight. */
export interface FighterAccount {
  /** Who fought on this side. It is the same on both if a player fought itself. */
  readonly username: string;
  /** Health before the bonus and the cards' health were added. */
  readonly healthBefore: number;
  /** What its type gave it for this fight: zeros for a type without a bonus. */
  readonly bonus: FightBonus;
  /** How many cards its deck held. */
  readonly cardCount: number;
  /** The deck's cards. Only a battlefield with `listsCards` gives them, since that takes time. */
  readonly cards?: readonly CardAccount[] | undefined;
  /** The deck's summed health points. */
  readonly deckHealth: number;
  /** Health when the first blow falls. */
  readonly healthPrepared: number;
  /** The damage of each blow: the sum of the deck's damage, after both sides' bonuses. */
  readonly damage: number;
  /** How many blows this side struck. */
  readonly blows: number;
  /** Health when the fight was over: 0 for the loser. */
  readonly healthAfter: number;
}

/** How a fight went. Its size does not depend on the number of rounds. */
export interface FightAccount {
  /** The side that struck first. */
  readonly attacker: FighterAccount;
  /** The side that was attacked, and struck second if it lived. */
  readonly enemy: FighterAccount;
  /** A round starts with each blow of the attacker. 0 when neither deck does damage. */
  readonly rounds: number;
}

const MOST_CARDS_NAMED = 6;

/** The exam lets a player fight itself, and then every blow falls on that one player. */
export function isSelfFight(attacker: FighterAccount, enemy: FighterAccount): boolean {
  return attacker.username === enemy.username;
}

function countOf(count: number, noun: string): string {
  return count === 1 ? `1 ${noun}` : `${count} ${noun}s`;
}

/** "120 from pit + 5 from spark". A large deck is given as one sum. */
function cardTerms(cards: readonly CardAccount[], points: "damage" | "health"): string[] {
  if (cards.length <= MOST_CARDS_NAMED) {
    return cards.map((card) => `${card[points]} from ${card.name}`);
  }
  const sum = cards.reduce((total, card) => total + card[points], 0);
  return [`${sum} from ${countOf(cards.length, "card")}`];
}

/** A line that shows how a blow's damage adds up. It is left out if the cards were not listed. */
function describeDamage(side: FighterAccount, other: FighterAccount): string[] {
  const { username, cards, bonus, damage } = side;
  if (!cards || cards.length === 0) return [];
  const terms = cardTerms(cards, "damage");
  const ownBonus = bonus.cardDamage * cards.length;
  if (ownBonus > 0) terms.push(`${ownBonus} bonus (${bonus.cardDamage} a card)`);
  // A card in both decks is one card, so the other's bonus raises it for both.
  const before = cards.reduce((total, card) => total + card.damage, 0);
  const sharedBonus = damage - before - ownBonus;
  if (sharedBonus > 0) {
    const shared = countOf(sharedBonus / other.bonus.cardDamage, "shared card");
    terms.push(`${sharedBonus} from ${other.username}'s bonus on ${shared}`);
  }
  const total = terms.length > 1 ? ` = ${damage}` : "";
  return [`${username}: damage ${terms.join(" + ")}${total}`];
}

function describeHealth(side: FighterAccount): string {
  const { username, healthBefore, bonus, deckHealth, cardCount, cards } = side;
  const terms = [`${healthBefore}`];
  if (bonus.health > 0) terms.push(`${bonus.health} bonus`);
  if (cards) terms.push(...cardTerms(cards, "health"));
  else if (cardCount > 0) terms.push(`${deckHealth} from ${countOf(cardCount, "card")}`);
  let line = `${username}: health ${terms.join(" + ")}`;
  if (terms.length > 1) line += ` = ${healthBefore + bonus.health + deckHealth}`;
  if (bonus.cardDamage > 0 && cardCount > 0) line += `; each card gains ${bonus.cardDamage} damage`;
  return line;
}

/** Each side's health and damage when the first blow falls. */
export function describePreparation({ attacker, enemy }: FightAccount): string[] {
  return [
    describeHealth(attacker),
    describeHealth(enemy),
    ...describeDamage(attacker, enemy),
    ...describeDamage(enemy, attacker),
  ];
}

function describeBlows(striker: FighterAccount, target: FighterAccount): string {
  const { username, damage, blows } = striker;
  if (damage === 0) return `${username} does no damage`;
  if (blows === 0) return `${username} dies before striking a blow of ${damage}`;
  const times = blows === 1 ? "once" : `${blows} times`;
  const fall = `${target.healthPrepared} to ${target.healthAfter}`;
  return `${username} strikes ${times} for ${damage}: ${target.username} falls from ${fall}`;
}

/** The fight's arithmetic in words, a line a step. */
export function describeFight(fight: FightAccount): string[] {
  const { attacker, enemy, rounds } = fight;
  const preparation = describePreparation(fight);
  if (rounds === 0) return [...preparation, "neither deck does damage, so both live"];
  if (isSelfFight(attacker, enemy)) {
    const blows = countOf(attacker.blows + enemy.blows, "blow");
    return [
      ...preparation,
      `${attacker.username} takes ${blows} of ${attacker.damage} from himself`,
    ];
  }
  return [...preparation, describeBlows(attacker, enemy), describeBlows(enemy, attacker)];
}
