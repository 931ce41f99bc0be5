/** What lies round a board's cells. */
import { itemAt, type ViewGrid } from "@games/core";
import { borderAt } from "@games/core/internal";
import type { JSX } from "preact";
import { centreOf, cornersOf, farCornerOf, pointsOf } from "./geometry.js";

export const RIM = 14;

/**
 * For each side of a hexagon, the steps in rows and columns to the neighbour on that side. The
 * sides go clockwise from the top corner.
 */
const NEIGHBOURS = [
  [-1, 1],
  [0, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, 0],
] as const;

/** A thick line on each outer side. The cells then cover its inner half. */
function HexagonBorders({ grid }: { grid: ViewGrid }): JSX.Element {
  const sides = grid.cells.flatMap((line, row) =>
    line.flatMap(({ isAbsent }, column) => {
      const corners = isAbsent ? [] : cornersOf(centreOf(grid, { row, column }));
      return corners.map((corner, side) => {
        const [down, right] = itemAt(NEIGHBOURS, side);
        const neighbour = grid.cells[row + down]?.[column + right];
        if (neighbour && !neighbour.isAbsent) return null;
        const colour = borderAt(grid, row + down, column + right) ?? "";
        const points = pointsOf([corner, itemAt(corners, (side + 1) % corners.length)]);
        return <polyline key={points} class={`border piece ${colour}`} points={points} />;
      });
    }),
  );
  return <g aria-hidden="true">{sides}</g>;
}

export function Rim({ grid }: { grid: ViewGrid }): JSX.Element {
  if (grid.layout === "hexagons") return <HexagonBorders grid={grid} />;
  const { x, y } = farCornerOf(grid);
  return (
    <rect class="rim" x={-RIM} y={-RIM} width={x + 2 * RIM} height={y + 2 * RIM} rx={RIM + 4} />
  );
}
