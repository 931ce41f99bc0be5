/** The shapes that depend on a grid's layout. Each is drawn round the middle of a square of 100. */
import type { GridLayout, Piece } from "@games/core";
import type { GridPart } from "@games/core/internal";
import type { JSX } from "preact";
import { CELL, cornersOf, HEXAGON_RADIUS, pointsOf } from "./geometry.js";
import { PieceShape } from "./pieces.js";

const MIDDLE = CELL / 2;
/** An outline lies this far inside its cell. */
const OUTLINE_INSET = 3;
/** In a grid of edges, a square or a line reaches nearly to the middle of the cells beside it. */
const LONG = 164;
const THIN = 36;
const LINE_WIDTH = 20;

const PART_SIZES: Readonly<Record<GridPart, readonly [width: number, height: number]>> = {
  cell: [LONG, LONG],
  dot: [THIN, THIN],
  "edge across": [LONG, THIN],
  "edge down": [THIN, LONG],
};

const centred = (width: number, height: number): Record<string, number> => ({
  x: MIDDLE - width / 2,
  y: MIDDLE - height / 2,
  width,
  height,
});

interface Place {
  readonly layout: GridLayout | undefined;
  readonly part: GridPart;
}

interface CellShapeProps extends Place {
  readonly name: "ground" | "heat" | "tint" | "outline";
  readonly heat?: number;
}

/** One layer of a cell, which the style sheet colours by its name. */
export function CellShape({ layout, part, name, heat }: CellShapeProps): JSX.Element {
  const inset = name === "outline" ? OUTLINE_INSET : 0;
  const look = { class: name, style: heat === undefined ? undefined : { "--heat": heat } };
  if (layout === "hexagons") {
    const corners = cornersOf({ x: MIDDLE, y: MIDDLE }, HEXAGON_RADIUS - inset);
    return <polygon {...look} points={pointsOf(corners)} />;
  }
  const [width, height] = layout === "edges" ? PART_SIZES[part] : [CELL, CELL];
  return <rect {...look} {...centred(width - 2 * inset, height - 2 * inset)} rx={2 * inset} />;
}

/**
 * Draws a piece. On an edge it is a line from dot to dot, and a square between edges fills its
 * place.
 */
export function LaidPiece({ layout, part, piece }: Place & { piece: Piece }): JSX.Element {
  const isOnEdge = part === "edge across" || part === "edge down";
  const fills = layout === "edges" && part === "cell" && piece.kind === "square";
  if (!isOnEdge && !fills) return <PieceShape piece={piece} />;
  const [width, height] = PART_SIZES[part];
  const thinned = (side: number): number => (side === THIN ? LINE_WIDTH : side);
  return (
    <rect
      class={`piece ${piece.colour} ${isOnEdge ? "line" : "filling"}`}
      {...centred(thinned(width), thinned(height))}
      rx="9"
    />
  );
}
