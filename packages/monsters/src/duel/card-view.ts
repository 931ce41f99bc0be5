/** The duel as cards, totals and blows, for screens that draw more than a table of numbers. */
import { itemAt, type Blow, type Seat, type Standing, type View, type ViewCard } from "@games/core";
import { abridge, healthAfterBlows, sidesOfBlow } from "../blows.js";
import type { FightAccount } from "../fight-account.js";
import { CARD_MOVES } from "./deal.js";
import { handOf, holdersOf, type Draft } from "./draft.js";
import { FIGHTER_TYPES } from "./fighter-types.js";
import { fightOut, sideOf } from "./fighters.js";

const CARDS_A_ROW = 3;
/** A card's name follows from its rank by damage, least first, so a saved game needs no names. */
const NAMES = ["Wisp", "Sprite", "Imp", "Goblin", "Harpy", "Troll", "Ogre", "Hydra", "Dragon"];
/** A longer fight is told by this many blows from each end. */
const BLOWS_AT_EACH_END = 20;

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
  const byDamage = draft.cards.toSorted((a, b) => a.damage - b.damage);
  const cards = CARD_MOVES.map((move, index): ViewCard => {
    const card = itemAt(draft.cards, index);
    return {
      move,
      name: itemAt(NAMES, byDamage.indexOf(card)),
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
  const told = [after(0, `${fight.attacker.username} went first.`), ...opening.map(tell)];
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
    ? { ...shown, fight: blowsOf(fight) }
    : { ...shown, forecast: forecastOf(fight) };
}
