/** Scenes, which are snapshots made ready for a full screen. */
import {
  otherSeat,
  type Gesture,
  type Seat,
  type View,
  type ViewCard,
  type ViewGrid,
} from "@games/core";
import type { Snapshot } from "../playing/snapshot.js";
import { flipSnapshot } from "./views.js";

type Cards = NonNullable<View["cards"]>;

/** A cell for each card, so that a picker can point at them. */
function gridOf(cards: Cards): ViewGrid {
  const width = Math.max(...cards.map((row) => row.length));
  const columnLabels = new Array<string>(width).fill("");
  return {
    columnLabels,
    rowLabels: cards.map(() => ""),
    cells: cards.map((row) => columnLabels.map((_, column) => ({ text: row[column]?.name ?? "" }))),
  };
}

function gesturesOn(cards: Cards, legalMoves: readonly string[]): Gesture[] {
  return cards.flatMap((line, row) =>
    line.flatMap(({ move }, column) =>
      legalMoves.includes(move) ? [{ move, path: [{ grid: 0, row, column }] }] : [],
    ),
  );
}

/** A move as a full screen names it: by its card, if it takes one. */
export function moveLabel({ cards }: View, text: string): string {
  const card: ViewCard | undefined = cards?.flat().find(({ move }) => move === text);
  return card?.name ?? text;
}

/**
 * Like `moveLabel`, but adds the card's number for a plain board that shows only numbers: "Ogre
 * (5)".
 */
export function fullMoveLabel(view: View, text: string): string {
  const label = moveLabel(view, text);
  return label !== text && /^\d+$/.test(text) ? `${label} (${text})` : label;
}

function withCards(snapshot: Snapshot, cards: Cards): Snapshot {
  const { view, turn, log } = snapshot;
  return {
    ...snapshot,
    view: { ...view, grids: [gridOf(cards)], legend: undefined },
    turn: turn && { ...turn, gestures: gesturesOn(cards, turn.legalMoves) },
    log: log.map((entry) => ({ ...entry, text: moveLabel(view, entry.text) })),
  };
}

/** Whose side of a scene's board is at the bottom. Between two people it is player 1's at first. */
export function nearSeat({ you = 1, view, isTurned }: Snapshot): Seat {
  const facing = view.grids.find((grid) => grid.facing)?.facing;
  if (!facing) return you;
  return isTurned ? otherSeat(facing) : facing;
}

/**
 * A snapshot as a full screen shows it: with the viewer's side of the board nearest, and with a
 * cell to point at for each card.
 */
export function sceneOf(snapshot: Snapshot): Snapshot {
  const { cards, grids } = snapshot.view;
  if (cards) return withCards(snapshot, cards);
  const facesAway = grids.some(({ facing }) => facing && facing !== (snapshot.you ?? 1));
  return facesAway ? flipSnapshot(snapshot) : snapshot;
}
