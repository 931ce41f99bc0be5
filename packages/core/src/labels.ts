/** Where the labels of a grid's rows and columns stand, so that every screen agrees. */
import type { ViewGrid } from "./view.js";

type Labelled = Pick<ViewGrid, "layout" | "cells" | "columnLabels" | "rowLabels">;

export interface PlacedLabels {
  /** The labels above the grid. One that stands inside the grid is "" here. */
  readonly columnLabels: readonly string[];
  /** The labels to the left of the grid. One that stands inside the grid is "" here. */
  readonly rowLabels: readonly string[];
  /** The labels that stand in the place of an absent cell. */
  readonly inside: readonly { row: number; column: number; text: string }[];
}

/**
 * A column of hexagons slants, so the eye cannot follow it across a gap. Where its first cells are
 * absent, its label moves into the last of them. A row's label then moves in as far as it can.
 */
export function placeLabels({ layout, cells, columnLabels, rowLabels }: Labelled): PlacedLabels {
  if (layout !== "hexagons") return { columnLabels, rowLabels, inside: [] };
  const ofColumns = columnLabels.map((text, column) => {
    const firstRow = cells.findIndex((line) => !line[column]?.isAbsent);
    return { row: firstRow - 1, column, text };
  });
  const ofRows = rowLabels.map((text, row) => {
    const firstTaken = (cells[row] ?? []).findIndex(
      ({ isAbsent }, column) => !isAbsent || ofColumns[column]?.row === row,
    );
    return { row, column: firstTaken - 1, text };
  });
  const isInside = ({ row, column }: { row: number; column: number }): boolean =>
    row >= 0 && column >= 0;
  return {
    columnLabels: ofColumns.map((label) => (isInside(label) ? "" : label.text)),
    rowLabels: ofRows.map((label) => (isInside(label) ? "" : label.text)),
    inside: [...ofColumns, ...ofRows].filter(isInside),
  };
}
