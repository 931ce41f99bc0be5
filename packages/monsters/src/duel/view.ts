import { otherSeat, type Seat, type View, type ViewCell } from "@games/core";
import { describeFight } from "../fight-account.js";
import { cardViewOf } from "./card-view.js";
import type { MonstersGame } from "./game.js";

const SEATS = [1, 2] as const;
const TONES = { 1: "cyan", 2: "yellow" } as const;
export const TYPE_ROWS = [
  { type: "beginner", facts: ["90", "+30"] },
  { type: "advanced", facts: ["250", "+0"] },
];

function describeDeck(game: MonstersGame, seat: Seat): string {
  const [type = "no type yet", ...numbers] = game.picksOf(seat);
  const sum = (points: "damage" | "health"): number =>
    numbers.reduce((total, number) => total + (game.cards[Number(number) - 1]?.[points] ?? 0), 0);
  return `Player ${seat}: ${type}, cards with ${sum("damage")} damage and ${sum("health")} health`;
}

export function viewOf(game: MonstersGame): View {
  const last = game.picksOf(otherSeat(game.currentPlayer())).at(-1);
  const cardRows = game.cards.map(({ damage, health }, card): ViewCell[] => {
    const move = `${card + 1}`;
    const owner = SEATS.find((seat) => game.picksOf(seat).includes(move));
    const tone = owner && TONES[owner];
    const holder: ViewCell = owner
      ? { text: `P${owner}`, tone, highlight: move === last ? "last" : undefined }
      : { text: ".", tone: "faint" };
    return [{ text: `${damage}`, tone }, { text: `${health}`, tone }, holder];
  });
  const fight = game.fight();
  const choosing = game.picksOf(2).length === 0;
  return {
    grids: [
      {
        title: "Cards",
        columnLabels: ["damage", "health", "held"],
        rowLabels: cardRows.map((_, card) => `${card + 1}`),
        cells: cardRows,
      },
      {
        title: "Types",
        columnLabels: ["health", "a card"],
        rowLabels: TYPE_ROWS.map(({ type }) => type),
        cells: TYPE_ROWS.map(({ facts }) => facts.map((text) => ({ text }))),
      },
    ],
    status: fight
      ? `the fight ended in round ${fight.rounds}`
      : choosing
        ? "choose a type"
        : "draft a card",
    legend: (fight
      ? describeFight(fight)
      : [
          ...SEATS.map((seat) => describeDeck(game, seat)),
          "The deck with less damage strikes first.",
        ]
    ).join("\n"),
    ...cardViewOf(game),
  };
}
