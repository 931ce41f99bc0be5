/** A board of dots, with lines on the edges between them. No state is told by colour alone. */
import { partAt, type GridPart } from "@games/core/internal";
import type { Area, Canvas, Style } from "../terminal/canvas.js";
import { canPaint } from "../terminal/capabilities.js";
import { widthOf } from "../terminal/text.js";
import { foregroundOf, tintOf } from "./cell-colours.js";
import { glyphOf, isVacant, withGhost, type Decorate, type ShownCell } from "./cells.js";
import { cellsIn, type PlacedGrid } from "./grid-layout.js";
import { bracketsOf } from "./lettered-board.js";
import { paletteOf, surfaceOf } from "./palette.js";

/** For an edge that lies across and one that stands, in Unicode and in ASCII. */
const LINES = {
  drawn: { "edge across": ["━", "-"], "edge down": ["┃", "|"] },
  last: { "edge across": ["═", "="], "edge down": ["║", "#"] },
  ghost: { "edge across": ["╍", "~"], "edge down": ["╏", ":"] },
} as const;

/**
 * The area of a dot, an edge or a square. It reaches from its middle to just before its neighbours.
 */
function areaOf({ board, size }: PlacedGrid, part: GridPart, x: number, y: number): Area {
  const reachX = part === "cell" || part === "edge across" ? size.width - 1 : 0;
  const reachY = part === "cell" || part === "edge down" ? size.height - 1 : 0;
  const [left, top] = [Math.max(board.x, x - reachX), Math.max(board.y, y - reachY)];
  const right = Math.min(board.x + board.width - 1, x + reachX);
  const bottom = Math.min(board.y + board.height - 1, y + reachY);
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

function lineOf(canvas: Canvas, cell: ShownCell, part: GridPart): string | undefined {
  if (part === "cell" || part === "dot" || (!cell.piece && !cell.ghost)) return undefined;
  const solid = cell.highlight ? LINES.last : LINES.drawn;
  const [unicode, ascii] = (cell.piece ? solid : LINES.ghost)[part];
  return canvas.glyph(unicode, ascii);
}

function textOf(canvas: Canvas, cell: ShownCell, part: GridPart): string {
  if (cell.moveScore) return cell.moveScore.short;
  // A filled square keeps its text, such as its owner's letter.
  if (cell.piece?.kind === "square") return cell.text;
  if (!isVacant(cell)) return glyphOf(canvas, cell);
  if (cell.legal) return "*";
  return part === "dot" ? canvas.glyph("●", "+") : "";
}

export function drawEdgeBoard(canvas: Canvas, placed: PlacedGrid, decorate: Decorate): void {
  const { grid, board, size } = placed;
  const palette = paletteOf(canvas.capabilities);
  const surface = surfaceOf(grid);
  const [ground] = palette.backgrounds[surface];
  const texts: (() => void)[] = [];
  canvas.fill(board, { background: ground });

  for (const { place, down, across } of cellsIn(placed)) {
    const cell = decorate(grid.cells[place.row]?.[place.column] ?? { text: "" }, place);
    const part = partAt(grid, place.row, place.column);
    const x = board.x + across * size.width + Math.floor((size.width - 1) / 2);
    const y = board.y + down * size.height + Math.floor(size.height / 2);
    const area = areaOf(placed, part, x, y);
    const foreground = foregroundOf(palette, surface, withGhost(cell));
    const tint = canPaint(canvas.capabilities) ? tintOf(surface, cell) : undefined;
    const isFilled = cell.piece?.kind === "square";
    const style: Style = isFilled
      ? { foreground: ground, background: foreground, bold: true }
      : { foreground, background: tint ?? ground };
    const line = lineOf(canvas, cell, part);
    for (let row = 0; row < area.height; row++) {
      canvas.put(area.x, area.y + row, (line ?? " ").repeat(area.width), style);
    }
    const text = line === undefined ? textOf(canvas, cell, part) : "";
    const start = x - Math.floor(widthOf(text) / 2);
    const [open = " ", close = " "] =
      cell.cursor || cell.picked || cell.better ? bracketsOf(cell) : "";
    // These reach over the neighbours, so they go on last.
    texts.push(() => {
      canvas.put(start, y, text, style);
      if (open === " ") return;
      canvas.put(Math.max(board.x, start - 1), y, open, style);
      canvas.put(
        Math.min(board.x + board.width - 1, start + Math.max(1, widthOf(text))),
        y,
        close,
        style,
      );
    });
  }
  for (const draw of texts) draw();
}
