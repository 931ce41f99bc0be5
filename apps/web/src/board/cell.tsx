/** One cell of a board, in a square of 100. */
import type { CellMark, CellRef, ViewCell, ViewGrid } from "@games/core";
import { partAt, shadeOfHexagon } from "@games/core/internal";
import type { MarkedCell } from "@games/table";
import type { JSX } from "preact";
import { classNames } from "../parts/class-names.js";
import { CellShape, LaidPiece } from "./cell-shape.js";
import { describeCell, isBlank } from "./describe-cell.js";
import { CELL, centreOf } from "./geometry.js";

/** The marks of a cell that the style sheet has a class for. */
const STYLED_STATES = ["cursor", "picked", "ghost", "refused", "choice"] as const;

const MARKS: Partial<Record<CellMark, JSX.Element>> = {
  miss: <circle class="splash" cx="50" cy="50" r="13" />,
  hit: (
    <path
      class="blast"
      d="M50 14l9 21 22-9-10 21 19 12-22 4 2 23-19-14-17 15v-23l-23-4 20-13-9-21 21 8z"
    />
  ),
  sunk: <path class="wreck-mark" d="M34 34l32 32M66 34L34 66" />,
  excluded: <path class="excluded-mark" d="M38 38l24 24M62 38L38 62" />,
  aimed: (
    <path
      class="sight"
      d="M50 16v20M50 64v20M16 50h20M64 50h20M26 50a24 24 0 1 0 48 0a24 24 0 1 0-48 0"
    />
  ),
};

const isSunk = (cell: ViewCell | undefined): boolean => cell?.mark === "sunk";

/**
 * Draws one cell of a ship. It reaches to the ship's neighbouring cells, so that they form one
 * hull.
 */
function Hull({ grid, place: { row, column } }: { grid: ViewGrid; place: CellRef }): JSX.Element {
  const own = grid.cells[row]?.[column];
  const joins = (other: ViewCell | undefined): boolean => {
    if (other?.piece?.kind !== "ship") return false;
    if (isSunk(other) !== isSunk(own)) return false;
    // A hit hides which ship the cell belongs to, so it joins any neighbour.
    return other.text === own?.text || other.mark === "hit" || own?.mark === "hit";
  };
  const left = joins(grid.cells[row]?.[column - 1]);
  const right = joins(grid.cells[row]?.[column + 1]);
  const up = joins(grid.cells[row - 1]?.[column]);
  const down = joins(grid.cells[row + 1]?.[column]);
  return (
    <g class="hull">
      <circle cx="50" cy="50" r="38" />
      {left && <rect x="-1" y="12" width="51" height="76" />}
      {right && <rect x="50" y="12" width="51" height="76" />}
      {up && <rect x="12" y="-1" width="76" height="51" />}
      {down && <rect x="12" y="50" width="76" height="51" />}
      {!own?.mark && <circle class="porthole" cx="50" cy="50" r="12" />}
    </g>
  );
}

interface CellProps {
  readonly grid: ViewGrid;
  readonly cell: MarkedCell;
  readonly place: CellRef;
}

/** The class that animates a piece, or "" for one that stands still. */
function motionOf(grid: ViewGrid, { highlight, mark }: ViewCell): string {
  if (grid.board === "frame" && highlight === "last") return "falls";
  return mark === "flipped" ? "flips" : "";
}

function Content({ grid, cell, place }: CellProps): JSX.Element | null {
  const { piece, mark } = cell;
  if (piece?.kind === "ship") return <Hull grid={grid} place={place} />;
  if (piece) {
    return (
      <g
        key={piece.colour}
        class={`standing ${motionOf(grid, cell)}`}
        style={{ "--fall": `${-CELL * (place.row + 1)}px` }}
      >
        <LaidPiece
          piece={piece}
          layout={grid.layout}
          part={partAt(grid, place.row, place.column)}
        />
        {piece.kind === "square" && (
          <text class="on-piece" x="50" y="52">
            {cell.text}
          </text>
        )}
      </g>
    );
  }
  // An empty square's text may be its number, which is drawn in its corner.
  if (mark !== undefined || isBlank(cell) || cell.text === cell.name) return null;
  const text = cell.heat === undefined ? (cell.symbol ?? cell.text) : cell.text;
  return (
    <text class={cell.tone} x="50" y="52" style={{ "--characters": text.length }}>
      {text}
    </text>
  );
}

function shadeOf({ layout }: ViewGrid, { row, column }: CellRef): string {
  const isLight =
    layout === "hexagons" ? shadeOfHexagon(row, column) !== 0 : (row + column) % 2 === 0;
  return isLight ? "light" : "dark";
}

/** Without an `id` it is only a picture, which a screen reader passes over. */
export function Cell(props: CellProps & { id?: string | undefined }): JSX.Element {
  const { grid, cell, place, id } = props;
  const { row, column } = place;
  const { piece, mark, heat, moveScore, highlight } = cell;
  const states = STYLED_STATES.filter((state) => cell[state]);
  const part = partAt(grid, row, column);
  const centre = centreOf(grid, place);
  const shape = { layout: grid.layout, part };
  const isLive = id !== undefined;
  const ghost = cell.ghost && !piece ? cell.ghostOf?.piece : undefined;
  return (
    <g
      id={id}
      role={isLive ? "gridcell" : undefined}
      aria-label={isLive ? describeCell(grid, cell, place) : undefined}
      aria-selected={isLive ? cell.picked === true : undefined}
      class={classNames("cell", shadeOf(grid, place), highlight, mark, ...states)}
      transform={`translate(${centre.x - CELL / 2} ${centre.y - CELL / 2})`}
    >
      <CellShape {...shape} name="ground" />
      {heat !== undefined && <CellShape {...shape} name="heat" heat={heat} />}
      <CellShape {...shape} name="tint" />
      {part === "dot" && <circle class="dot" cx="50" cy="50" r="15" />}
      {grid.board === "frame" && <circle class="hole" cx="50" cy="50" r="41" />}
      {cell.choice && <circle class="choice-ground" cx="50" cy="50" r="49" />}
      <Content {...props} />
      {mark && MARKS[mark]}
      {ghost && (
        <g class="ghost-piece">
          <LaidPiece {...shape} piece={ghost} />
        </g>
      )}
      {cell.legal && (
        <circle class={piece ? "legal-ring" : "legal-dot"} cx="50" cy="50" r={piece ? 45 : 14} />
      )}
      {highlight && piece?.kind === "disc" && grid.board !== "chequered" && (
        <circle class="pip" cx="50" cy="50" r="9" />
      )}
      {moveScore && (
        <text class={`move-score ${moveScore.outlook}`} x="50" y="52">
          {moveScore.short}
        </text>
      )}
      <CellShape {...shape} name="outline" />
    </g>
  );
}
