/** The duel as cards, totals and blows, for screens that draw more than a table of numbers. */
import {
  itemAt,
  otherSeat,
  type Blow,
  type Seat,
  type Standing,
  type View,
  type ViewCard,
} from "@games/core";
import { abridge, healthAfterBlows, sidesOfBlow } from "../blows.js";
import type { FightAccount } from "../fight-account.js";
import { CARD_MOVES } from "./deal.js";
import { handOf, holdersOf, printedTotal, type Draft } from "./draft.js";
import { FIGHTER_TYPES } from "./fighter-types.js";
import { fightOut, sideOf } from "./fighters.js";

const CARDS_A_ROW = 3;
/** A card's name follows from its rank by damage, least first, so a saved game needs no names. */
const NAMES = ["Wisp", "Sprite", "Imp", "Goblin", "Harpy", "Troll", "Ogre", "Hydra", "Dragon"];
/** A longer fight is told by this many blows from each end. */
const BLOWS_AT_EACH_END = 20;

export function cardName({ cards }: Draft, index: number): string {
  const byDamage = cards.toSorted((a, b) => a.damage - b.damage);
  return itemAt(NAMES, byDamage.indexOf(itemAt(cards, index)));
}

const printedDamage = (draft: Draft, seat: Seat): number =>
  printedTotal(handOf(draft, seat), "damage");

/** Why the attacker strikes first: "less damage on the cards, 85 against 120". */
export function whyFirst(draft: Draft, fight: FightAccount): string {
  const seat = sideOf(fight, 1) === fight.attacker ? 1 : 2;
  const own = printedDamage(draft, seat);
  const other = printedDamage(draft, otherSeat(seat));
  if (own === other) return `a tie at ${own} damage goes to the second player`;
  return `less damage on the cards, ${own} against ${other}`;
}

function typeCards(draft: Draft): ViewCard[] {
  return FIGHTER_TYPES.map(({ move, name, health, cardBonus }) => ({
    move,
    name,
    facts: [`${health} health`, cardBonus > 0 ? `+${cardBonus} a card` : "no bonus"],
    holders: holdersOf(draft, move),
  }));
}

/** A row of the types, and then the dealt cards in rows. */
function layOutCards(draft: Draft): ViewCard[][] {
  const cards = CARD_MOVES.map((move, index): ViewCard => {
    const card = itemAt(draft.cards, index);
    return {
      move,
      name: cardName(draft, index),
      facts: [`${card.damage} damage`, `${card.health} health`],
      holders: holdersOf(draft, move),
    };
  });
  const rows = [typeCards(draft)];
  for (let start = 0; start < cards.length; start += CARDS_A_ROW) {
    rows.push(cards.slice(start, start + CARDS_A_ROW));
  }
  return rows;
}

function standingOf(draft: Draft, fight: FightAccount, seat: Seat): Standing {
  const [type] = draft.picksOf(seat);
  if (type === undefined) return { note: "no type", health: { now: 0, most: 0 } };
  const { damage, healthPrepared, healthAfter } = sideOf(fight, seat);
  const now = draft.gameOver() ? healthAfter : healthPrepared;
  const note = `cards: ${printedDamage(draft, seat)}, blow: ${damage}`;
  return { note, health: { now, most: healthPrepared } };
}

function forecastOf(draft: Draft, fight: FightAccount): string {
  const { attacker, enemy, rounds } = fight;
  if (rounds === 0) {
    return "Each card adds to your health and your blows. Whoever has less damage on their cards strikes first.";
  }
  const winner = attacker.healthAfter > 0 ? attacker : enemy;
  const first = `${attacker.username} would strike first now: ${whyFirst(draft, fight)}.`;
  return `${first} ${winner.username} would win in round ${rounds}.`;
}

function blowsOf(draft: Draft, fight: FightAccount): Blow[] {
  const after = (blows: number, text: string): Blow => ({
    text,
    health: [
      healthAfterBlows(fight, sideOf(fight, 1), blows),
      healthAfterBlows(fight, sideOf(fight, 2), blows),
    ],
  });
  function tell(blow: number): Blow {
    const { striker } = sidesOfBlow(fight, blow);
    return after(blow, `${striker.username} struck for ${striker.damage}.`);
  }

  const { opening, skipped, closing } = abridge(fight, BLOWS_AT_EACH_END);
  const start = `${fight.attacker.username} went first: ${whyFirst(draft, fight)}.`;
  const told = [after(0, start), ...opening.map(tell)];
  if (skipped > 0) told.push(after(opening.length + skipped, `${skipped} more blows fell.`));
  return [...told, ...closing.map(tell)];
}

export function cardViewOf(draft: Draft): Pick<View, "cards" | "standings" | "forecast" | "fight"> {
  const fight = fightOut(handOf(draft, 1), handOf(draft, 2));
  const shown = {
    cards: layOutCards(draft),
    standings: [standingOf(draft, fight, 1), standingOf(draft, fight, 2)] as const,
  };
  return draft.gameOver()
    ? { ...shown, fight: blowsOf(draft, fight) }
    : { ...shown, forecast: forecastOf(draft, fight) };
}
