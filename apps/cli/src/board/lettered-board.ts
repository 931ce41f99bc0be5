/** A board of letters, for ASCII and for 16 colours or none. No state is told by colour alone. */
import { borderAt } from "@games/core/internal";
import type { Area, Canvas, Style } from "../terminal/canvas.js";
import { hasColour } from "../terminal/capabilities.js";
import { widthOf } from "../terminal/text.js";
import { glyphOf, isVacant, type Decorate, type ShownCell } from "./cells.js";
import { backgroundOf, foregroundOf } from "./cell-colours.js";
import { cellsIn, indentOf, type PlacedGrid } from "./grid-layout.js";
import { paletteOf, surfaceOf } from "./palette.js";

export const LETTERED_MARKS_HELP = [
  "  > <  the cursor        { }  picked          *  it can go here",
  "  ( )  the last move     [ ]  a winning line  +  the move being chosen",
  "  ' '  flipped           ! !  check, or a place that is not allowed",
];

/** Each is a line's left end, joint, right end and filling. */
const UNICODE_LINES = { top: "┌┬┐─", middle: "├┼┤─", bottom: "└┴┘─", walls: "│││ " };
const ASCII_LINES = { top: "+++-", middle: "+++-", bottom: "+++-", walls: "||| " };

/** The characters before and after a cell's text. A space is not drawn. */
export function bracketsOf(cell: ShownCell): string {
  if (cell.moveScore) return "  ";
  if (cell.cursor) return "><";
  if (cell.picked || cell.better || cell.choice) return "{}";
  if (cell.mark === "check" || cell.refused) return "!!";
  if (cell.ghost && !isVacant(cell)) return "++";
  if (cell.legal && !isVacant(cell)) return " *";
  if (cell.highlight) return cell.highlight === "win" ? "[]" : "()";
  return cell.mark === "flipped" ? "''" : "  ";
}

function textOf(canvas: Canvas, cell: ShownCell, hidesDots: boolean): string {
  if (isVacant(cell)) {
    if (cell.ghost) return "+";
    if (cell.legal) return "*";
    if (hidesDots) return " ";
  }
  return glyphOf(canvas, cell) || " ";
}

function drawLines(
  canvas: Canvas,
  { board, size, rowCount, columnCount }: PlacedGrid,
  style: Style,
): void {
  const parts = canvas.capabilities.unicode ? UNICODE_LINES : ASCII_LINES;
  const lastLine = size.height * rowCount;
  const partsOf = (line: number): string => {
    if (line === 0) return parts.top;
    if (line === lastLine) return parts.bottom;
    return line % size.height === 0 ? parts.middle : parts.walls;
  };
  for (let line = 0; line <= lastLine; line++) {
    const [left = "", joint = "", right = "", fill = ""] = partsOf(line);
    const spans = new Array<string>(columnCount).fill(fill.repeat(size.width - 1));
    canvas.put(board.x, board.y + line, left + spans.join(joint) + right, style);
  }
}

/** Each hexagon's six sides. Those on the outside have the colours of the board's borders. */
function drawHexagonLines(canvas: Canvas, placed: PlacedGrid, style: Style): void {
  const { grid, board, size } = placed;
  const { pieces } = paletteOf(canvas.capabilities);
  const quarter = Math.floor(size.width / 4);
  for (const { place, down, across } of cellsIn(placed)) {
    const left = board.x + indentOf(placed, down) + across * size.width;
    const right = left + size.width;
    const y = board.y + down * size.height + 1;
    const side = (x: number, line: number, text: string, rows: number, columns: number): void => {
      const border = borderAt(grid, place.row + rows, place.column + columns);
      canvas.put(
        x,
        line,
        text,
        border ? { ...style, foreground: pieces[border], faint: false } : style,
      );
    };
    canvas.fill({ x: left + 1, y: y - 1, width: size.width - 1, height: 1 }, style);
    side(left + quarter, y - 1, "/", -1, 0);
    side(right - quarter, y - 1, "\\", -1, 1);
    side(left, y, "|", 0, -1);
    side(right, y, "|", 0, 1);
    canvas.fill({ x: left + 1, y: y + 1, width: size.width - 1, height: 1 }, style);
    side(left + quarter, y + 1, "\\", 1, -1);
    side(right - quarter, y + 1, "/", 1, 0);
  }
}

/** Where text starts that is in the middle of a cell. */
function startOf(text: string, inside: Area): { x: number; y: number } {
  return {
    x: inside.x + Math.ceil((inside.width - widthOf(text)) / 2),
    y: inside.y + Math.floor(inside.height / 2),
  };
}

function drawBrackets(
  canvas: Canvas,
  cell: ShownCell,
  text: string,
  inside: Area,
  style: Style,
): void {
  const { x, y } = startOf(text, inside);
  const [open = " ", close = " "] = bracketsOf(cell);
  const left = Math.max(inside.x, x - 1);
  const right = Math.min(inside.x + inside.width - 1, x + widthOf(text));
  if (open !== " ") canvas.put(left, y, open, style);
  if (close !== " ") canvas.put(right, y, close, style);
}

export function drawLetteredBoard(canvas: Canvas, placed: PlacedGrid, decorate: Decorate): void {
  const { grid, board, size } = placed;
  const palette = paletteOf(canvas.capabilities);
  const surface = surfaceOf(grid);
  const isColoured = hasColour(canvas.capabilities);
  const hidesDots = isColoured && surface === "chequered";
  const lineWidth = size.extraHeight;
  const boardStyle = {
    background: palette.backgrounds[surface][0],
    foreground: palette.foregrounds[surface],
  };
  const lineStyle = isColoured ? boardStyle : { faint: true };
  if (grid.layout === "hexagons") {
    if (lineWidth > 0) drawHexagonLines(canvas, placed, lineStyle);
  } else {
    canvas.fill(board, boardStyle);
    if (lineWidth > 0) drawLines(canvas, placed, lineStyle);
  }

  const brackets: (() => void)[] = [];
  for (const { place, down, across } of cellsIn(placed)) {
    const cell = decorate(grid.cells[place.row]?.[place.column] ?? { text: "" }, place);
    const inside = {
      x: board.x + indentOf(placed, down) + across * size.width + lineWidth,
      y: board.y + down * size.height + lineWidth,
      width: size.width - 2 * lineWidth + size.extraWidth,
      height: size.height - lineWidth,
    };
    // Where lines separate the cells, all take the shade of the first.
    const shadedAs = lineWidth > 0 ? { ...place, row: 0, column: 0 } : place;
    const background = backgroundOf(palette, surface, cell, shadedAs);
    const foreground = foregroundOf(palette, surface, cell);
    const inverse = cell.cursor;
    const text = cell.moveScore?.short.slice(0, inside.width) ?? textOf(canvas, cell, hidesDots);
    const isMarked = text === "*" || text === "+" || cell.moveScore !== undefined;
    const faint = !isColoured && cell.tone === "faint" && !isMarked;
    // Many terminals draw bold black as grey.
    const bold = cell.piece !== undefined && foreground !== "black";
    const { x, y } = startOf(text, inside);
    canvas.fill(inside, { background });
    canvas.put(x, y, text, { background, foreground, inverse, bold, faint });

    const style = { background, foreground: palette.foregrounds[surface], bold: true, inverse };
    const draw = (): void => {
      drawBrackets(canvas, cell, text, inside, style);
    };
    // Neighbours may share a column for their brackets, so draw those after the cells, the cursor's
    // last.
    if (cell.cursor) brackets.push(draw);
    else brackets.unshift(draw);
  }
  for (const draw of brackets) draw();
}
