/** A grid as SVG. */
import type { ViewGrid } from "@games/core";
import { placeLabels } from "@games/core/internal";
import type { MarkCell } from "@games/table";
import type { ComponentChildren, JSX, Ref } from "preact";
import { Cell } from "./cell.js";
import { Coordinates } from "./coordinates.js";
import { CELL, centreOf, farCornerOf } from "./geometry.js";
import { Rim, RIM } from "./rim.js";

const LABEL_ROOM = 44;
const ROOM_PER_CHARACTER = 17;

export const cellId = (grid: number, row: number, column: number): string =>
  `cell-${grid}-${row}-${column}`;

const hasLabelsInside = ({ board, layout = "squares" }: ViewGrid): boolean =>
  board === "chequered" && layout === "squares";

/** The picture's edges, where the first cell's corner is at 0, 0. */
export function viewBoxOf(
  grid: ViewGrid,
  isLive = true,
): { x: number; y: number; width: number; height: number } {
  const { columnLabels, rowLabels } = grid;
  const corner = farCornerOf(grid);
  const hasLabels = isLive && !hasLabelsInside(grid);
  const longest = hasLabels ? Math.max(0, ...rowLabels.map(({ length }) => length)) : 0;
  const rowLabelRoom = longest > 0 ? LABEL_ROOM + ROOM_PER_CHARACTER * (longest - 1) : 0;
  const hasColumnLabels = hasLabels && columnLabels.some((label) => label !== "");
  const left = RIM + rowLabelRoom;
  const top = RIM + (hasColumnLabels ? LABEL_ROOM : 0);
  return {
    x: -left,
    y: -top,
    width: left + corner.x + RIM,
    height: top + corner.y + RIM,
  };
}

/** `left` is the picture's left edge. */
function Labels({ grid, left }: { grid: ViewGrid; left: number }): JSX.Element {
  const { columnLabels, rowLabels, inside } = placeLabels(grid);
  return (
    <g class="labels" aria-hidden="true">
      {columnLabels.map((label, column) => (
        <text key={column} x={CELL * (column + 0.5)} y={-RIM - LABEL_ROOM / 2}>
          {label}
        </text>
      ))}
      {rowLabels.map((label, row) => {
        const first = centreOf(grid, { row, column: 0 });
        return (
          <text key={`row ${row}`} x={first.x - CELL / 2 + (left - RIM) / 2} y={first.y}>
            {label}
          </text>
        );
      })}
      {inside.map((label) => (
        <text key={`${label.row} ${label.column}`} {...centreOf(grid, label)}>
          {label.text}
        </text>
      ))}
    </g>
  );
}

interface GridProps {
  readonly grid: ViewGrid;
  /** Its place in the view. Without this it is only a picture, with no labels. */
  readonly index?: number;
  readonly markCell?: MarkCell;
  readonly svgRef?: Ref<SVGSVGElement>;
  /** Drawn over the cells. */
  readonly children?: ComponentChildren;
}

export function Grid({
  grid,
  index,
  markCell = (cell) => cell,
  svgRef,
  children,
}: GridProps): JSX.Element {
  const isLive = index !== undefined;
  const { x, y, width, height } = viewBoxOf(grid, isLive);
  return (
    <svg
      ref={svgRef}
      class={`grid ${grid.board ?? "plain"} ${grid.layout ?? "squares"}`}
      viewBox={`${x} ${y} ${width} ${height}`}
      role="presentation"
    >
      <Rim grid={grid} />
      {isLive && !hasLabelsInside(grid) && <Labels grid={grid} left={x} />}
      {grid.cells.map((line, row) => (
        <g key={row} role={isLive ? "row" : undefined}>
          {line.map((cell, column) => {
            if (cell.isAbsent) return null;
            const place = { grid: index ?? 0, row, column };
            const id = isLive ? cellId(index, row, column) : undefined;
            return (
              <Cell key={column} id={id} grid={grid} cell={markCell(cell, place)} place={place} />
            );
          })}
        </g>
      ))}
      {isLive && hasLabelsInside(grid) && <Coordinates grid={grid} />}
      {children}
    </svg>
  );
}
