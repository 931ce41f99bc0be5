/** Changes that a screen makes to a view, such as turning it round. They do not affect the game. */
import type { CellRef, Gesture, Overlay, View, ViewGrid } from "@games/core";
import type { Snapshot } from "../playing/snapshot.js";

export function withOverlay(view: View, overlay: Overlay): View {
  const grids = view.grids.map((grid, at) =>
    at === overlay.replaces ? { ...grid, ...overlay.grid } : grid,
  );
  return { ...view, grids, legend: overlay.legend };
}

/** Cards, heaps and a frame that discs fall into make sense only one way up. */
export function canFlip({ grids, cards }: View): boolean {
  return !cards && grids.every(({ board }) => board !== "frame" && board !== "heaps");
}

/** The board as it is seen from the other side. */
export function flipSnapshot(snapshot: Snapshot): Snapshot {
  const { view, turn } = snapshot;
  if (!canFlip(view)) return snapshot;
  const flippedTurn = turn && { ...turn, gestures: flipGestures(turn.gestures, view.grids) };
  return { ...snapshot, view: flipView(view), isTurned: !snapshot.isTurned, turn: flippedTurn };
}

/** A label may give the numbers at both ends of its row, as "1-4" does in checkers. */
const flipLabel = (label: string): string => label.replace(/^(\d+)-(\d+)$/, "$2-$1");

function flipView(view: View): View {
  const grids = view.grids.map((grid) => ({
    ...grid,
    columnLabels: grid.columnLabels.toReversed(),
    rowLabels: grid.rowLabels.toReversed().map(flipLabel),
    cells: grid.cells.map((row) => row.toReversed()).toReversed(),
  }));
  return { ...view, grids };
}

function flipGestures(gestures: readonly Gesture[], grids: readonly ViewGrid[]): Gesture[] {
  const flip = (cell: CellRef): CellRef => {
    const grid = grids[cell.grid];
    if (!grid) return cell;
    const row = grid.cells.length - 1 - cell.row;
    const column = grid.columnLabels.length - 1 - cell.column;
    return { grid: cell.grid, row, column };
  };
  return gestures.map((gesture) => ({
    ...gesture,
    path: gesture.path.map(flip),
    covers: gesture.covers?.map(flip),
  }));
}
