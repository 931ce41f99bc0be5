/** The duel as two tables of numbers, which any screen can draw. */
import { itemAt, otherSeat, type Seat, type View, type ViewCell, type ViewGrid } from "@games/core";
import { describeFight, type FightAccount } from "../fight-account.js";
import { cardViewOf, whyFirst } from "./card-view.js";
import { CARD_MOVES } from "./deal.js";
import { handOf, holdersOf, printedTotal, SEATS } from "./draft.js";
import { FIGHTER_TYPES } from "./fighter-types.js";
import type { MonstersGame } from "./game.js";

export const CARD_COLUMNS = ["damage", "health", "held"];
export const TYPE_COLUMNS = ["health", "a card"];
const TONES = { 1: "cyan", 2: "yellow" } as const;

function cardsGrid(game: MonstersGame): ViewGrid {
  const lastMove = game.picksOf(otherSeat(game.currentPlayer())).at(-1);
  const rows = CARD_MOVES.map((move, index): ViewCell[] => {
    const { damage, health } = itemAt(game.cards, index);
    const [holder] = holdersOf(game, move);
    const tone = holder === undefined ? undefined : TONES[holder];
    const highlight = move === lastMove ? "last" : undefined;
    const held: ViewCell = holder
      ? { text: `P${holder}`, tone, highlight }
      : { text: ".", tone: "faint" };
    return [{ text: `${damage}`, tone }, { text: `${health}`, tone }, held];
  });
  return {
    title: "Cards",
    columnLabels: [...CARD_COLUMNS],
    rowLabels: [...CARD_MOVES],
    cells: rows,
  };
}

function typesGrid(): ViewGrid {
  return {
    title: "Types",
    columnLabels: [...TYPE_COLUMNS],
    rowLabels: FIGHTER_TYPES.map(({ move }) => move),
    cells: FIGHTER_TYPES.map(({ health, cardBonus }) => [
      { text: `${health}` },
      { text: `+${cardBonus}` },
    ]),
  };
}

function describeHand(game: MonstersGame, seat: Seat): string {
  const hand = handOf(game, seat);
  const type = hand.type ?? "no type yet";
  const damage = printedTotal(hand, "damage");
  const health = printedTotal(hand, "health");
  return `Player ${seat}: ${type}, cards with ${damage} damage and ${health} health`;
}

function statusOf(game: MonstersGame, fight: FightAccount | undefined): string {
  if (fight) return `the fight ended in round ${fight.rounds}`;
  const bothHaveTypes = game.picksOf(2).length > 0;
  return bothHaveTypes ? "draft a card" : "choose a type";
}

function legendOf(game: MonstersGame, fight: FightAccount | undefined): string {
  if (fight) {
    const first = `${fight.attacker.username} strikes first: ${whyFirst(game, fight)}`;
    return [first, ...describeFight(fight)].join("\n");
  }
  const hands = SEATS.map((seat) => describeHand(game, seat));
  return [...hands, "The deck with less damage strikes first."].join("\n");
}

export function viewOf(game: MonstersGame): View {
  const fight = game.fight();
  return {
    grids: [cardsGrid(game), typesGrid()],
    status: statusOf(game, fight),
    legend: legendOf(game, fight),
    ...cardViewOf(game),
  };
}
