/** Changes to a view that are the screen's own, and no part of the game. */
import type { CellRef, Gesture, Overlay, View, ViewGrid } from "@games/core";

export function withOverlay(view: View, overlay: Overlay): View {
  const grids = view.grids.map((grid, at) =>
    at === overlay.replaces ? { ...grid, ...overlay.grid } : grid,
  );
  return { ...view, grids, legend: overlay.legend };
}

/** Each grid as it is seen from the other side. */
export function flipView(view: View): View {
  const grids = view.grids.map((grid) => ({
    ...grid,
    columnLabels: grid.columnLabels.toReversed(),
    rowLabels: grid.rowLabels.toReversed(),
    cells: grid.cells.map((row) => row.toReversed()).toReversed(),
  }));
  return { ...view, grids };
}

/** The same gestures on the flipped grids. */
export function flipGestures(gestures: readonly Gesture[], grids: readonly ViewGrid[]): Gesture[] {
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
