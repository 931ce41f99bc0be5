import type { ViewGrid } from "@games/core";
import type { JSX } from "preact";
import { CELL } from "./geometry.js";

/** A chequered board has its labels inside its squares, so that they take no room from it. */
export function Coordinates({ grid }: { grid: ViewGrid }): JSX.Element {
  const { cells, columnLabels, rowLabels } = grid;
  const labels = cells.flatMap((line, row) =>
    line.map(({ name }, column) => {
      const columnLabel = columnLabels[column];
      const corner = name ?? (columnLabel && column === 0 ? rowLabels[row] : undefined);
      const foot = row === cells.length - 1 ? columnLabel : undefined;
      const shade = (row + column) % 2 === 0 ? "light" : "dark";
      if (!corner && !foot) return null;
      return (
        <g
          key={`${row} ${column}`}
          class={shade}
          transform={`translate(${CELL * column} ${CELL * row})`}
        >
          <text x="3" y="11">
            {corner}
          </text>
          <text class="at-end" x="97" y="88">
            {foot}
          </text>
        </g>
      );
    }),
  );
  return (
    <g class="coordinates" aria-hidden="true">
      {labels}
    </g>
  );
}
