import type { FightBonus } from "./players.js";

/** One side's arithmetic in a fight. */
export interface FighterAccount {
  readonly username: string;
  readonly healthBefore: number;
  readonly bonus: FightBonus;
  readonly cardCount: number;
  /** The deck's summed health points. */
  readonly deckHealth: number;
  /** Health when the first blow falls. */
  readonly healthPrepared: number;
  /** The deck's summed damage after both sides' bonuses: the weight of each blow. */
  readonly damage: number;
  /** How many blows this side struck. */
  readonly blows: number;
  readonly healthAfter: number;
}

/** How a fight went. Its size does not depend on the number of rounds. */
export interface FightAccount {
  readonly attacker: FighterAccount;
  readonly enemy: FighterAccount;
  /** A round starts with each blow of the attacker. 0 when neither deck does damage. */
  readonly rounds: number;
}

const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? "" : "s"}`;

function describePreparation(side: FighterAccount): string {
  const { username, healthBefore, bonus, deckHealth, cardCount } = side;
  const terms = [`${healthBefore}`];
  if (bonus.health > 0) terms.push(`${bonus.health} bonus`);
  if (cardCount > 0) terms.push(`${deckHealth} from ${count(cardCount, "card")}`);
  const total = terms.length > 1 ? ` = ${healthBefore + bonus.health + deckHealth}` : "";
  const boost =
    bonus.cardDamage > 0 && cardCount > 0 ? `; each card gains ${bonus.cardDamage} damage` : "";
  return `${username}: health ${terms.join(" + ")}${total}${boost}`;
}

function describeBlows(striker: FighterAccount, target: FighterAccount): string {
  if (striker.damage === 0) return `${striker.username} does no damage`;
  if (striker.blows === 0)
    return `${striker.username} dies before striking a blow of ${striker.damage}`;
  const blows = `${striker.blows === 1 ? "once" : `${striker.blows} times`} for ${striker.damage}`;
  const fall = `${target.healthPrepared} to ${target.healthAfter}`;
  return `${striker.username} strikes ${blows}: ${target.username} falls from ${fall}`;
}

/** The fight's arithmetic in words, a line a step. */
export function describeFight({ attacker, enemy, rounds }: FightAccount): string[] {
  const preparation = [describePreparation(attacker), describePreparation(enemy)];
  if (rounds === 0) return [...preparation, "neither deck does damage, so both live"];
  if (attacker.username === enemy.username) {
    const blows = count(attacker.blows + enemy.blows, "blow");
    return [
      ...preparation,
      `${attacker.username} takes ${blows} of ${attacker.damage} from himself`,
    ];
  }
  return [...preparation, describeBlows(attacker, enemy), describeBlows(enemy, attacker)];
}
