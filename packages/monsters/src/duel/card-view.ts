/** The duel as cards, totals and blows, for screens that draw more than a table of numbers. */
import type { Blow, Seat, Standing, View, ViewCard } from "@games/core";
import type { FightAccount } from "../fight-account.js";
import { handOf, type Draft } from "./draft.js";
import { fightOut, sideOf } from "./fighters.js";

const SEATS = [1, 2] as const;
const CARDS_A_ROW = 3;
/** From the least damage in a deal to the most, so that a record needs no names. */
const NAMES = ["Wisp", "Sprite", "Imp", "Goblin", "Harpy", "Troll", "Ogre", "Hydra", "Dragon"];
/** The exam's names for the types are the moves, but would be taken for levels. */
export const TYPE_CARDS = [
  { move: "beginner", name: "Berserker", facts: ["90 health", "+30 a card"] },
  { move: "advanced", name: "Armoured", facts: ["250 health", "no bonus"] },
];
/** A longer fight is told by this many blows from each end. */
const BLOWS_AT_EACH_END = 20;

function layOutCards(draft: Draft): ViewCard[][] {
  const holdersOf = (move: string): Seat[] =>
    SEATS.filter((seat) => draft.picksOf(seat).includes(move));
  const byDamage = draft.cards.toSorted((a, b) => a.damage - b.damage);
  const cards = draft.cards.map((card, at): ViewCard => {
    const move = `${at + 1}`;
    return {
      move,
      name: NAMES[byDamage.indexOf(card)] ?? "",
      facts: [`${card.damage} damage`, `${card.health} health`],
      holders: holdersOf(move),
    };
  });
  const rows = [TYPE_CARDS.map((type): ViewCard => ({ ...type, holders: holdersOf(type.move) }))];
  for (let at = 0; at < cards.length; at += CARDS_A_ROW)
    rows.push(cards.slice(at, at + CARDS_A_ROW));
  return rows;
}

function standingOf(draft: Draft, fight: FightAccount, seat: Seat): Standing {
  const [type] = draft.picksOf(seat);
  if (type === undefined) return { note: "no type", health: { now: 0, most: 0 } };
  const { damage, healthPrepared, healthAfter } = sideOf(fight, seat);
  const now = draft.gameOver() ? healthAfter : healthPrepared;
  return { note: `${damage} a blow`, health: { now, most: healthPrepared } };
}

function forecastOf({ attacker, enemy, rounds }: FightAccount): string {
  if (rounds === 0) return "Each card adds to your health and to every blow that you strike.";
  const opening = `In a fight now, ${attacker.username} would strike first`;
  return attacker.healthAfter > 0
    ? `${opening} and win in round ${rounds}.`
    : `${opening}, but ${enemy.username} would win in round ${rounds}.`;
}

function blowsOf(fight: FightAccount): Blow[] {
  const { attacker, enemy } = fight;
  const total = attacker.blows + enemy.blows;
  const healthAfter = (count: number, seat: Seat): number => {
    const side = sideOf(fight, seat);
    const lost =
      side === attacker
        ? Math.floor(count / 2) * enemy.damage
        : Math.ceil(count / 2) * attacker.damage;
    return Math.max(0, side.healthPrepared - lost);
  };
  const after = (count: number, text: string): Blow => ({
    text,
    health: [healthAfter(count, 1), healthAfter(count, 2)],
  });

  const blows = [after(0, `${attacker.username} went first.`)];
  for (let count = 1; count <= total; count++) {
    const skipped = count > BLOWS_AT_EACH_END ? total - BLOWS_AT_EACH_END - count + 1 : 0;
    if (skipped > 1) {
      count += skipped - 1;
      blows.push(after(count, `${skipped} more blows fell.`));
      continue;
    }
    const striker = count % 2 === 1 ? attacker : enemy;
    blows.push(after(count, `${striker.username} struck for ${striker.damage}.`));
  }
  return blows;
}

export function cardViewOf(draft: Draft): Pick<View, "cards" | "standings" | "forecast" | "fight"> {
  const fight = fightOut(handOf(draft, 1), handOf(draft, 2));
  const shown = {
    cards: layOutCards(draft),
    standings: [standingOf(draft, fight, 1), standingOf(draft, fight, 2)] as const,
  };
  return draft.gameOver()
    ? { ...shown, fight: blowsOf(fight) }
    : { ...shown, forecast: forecastOf(fight) };
}
