/** A board of letters, for ASCII and for 16 colours or none. No state is told by colour alone. */
import type { Canvas, Style } from "../terminal/canvas.js";
import { widthOf } from "../terminal/text.js";
import { glyphOf, isVacant, type Decorate, type ShownCell } from "./cells.js";
import { groundOf, inkOf } from "./ground.js";
import { cellsIn, type PlacedGrid } from "./layout.js";
import { paletteOf, surfaceOf } from "./palette.js";

export const LETTERED_MARKS_HELP = [
  "  > <  the cursor        { }  picked          *  it can go here",
  "  ( )  the last move     [ ]  a winning line  +  the move being chosen",
  "  ' '  flipped           ! !  check, or a place that is not allowed",
];

function bracketsOf(cell: ShownCell): string {
  if (cell.cursor) return "><";
  if (cell.picked || cell.better) return "{}";
  if (cell.mark === "check" || cell.refused) return "!!";
  if (cell.ghost && !isVacant(cell)) return "++";
  if (cell.legal && !isVacant(cell)) return " *";
  if (cell.highlight) return cell.highlight === "win" ? "[]" : "()";
  return cell.mark === "flipped" ? "''" : "  ";
}

function textOf(canvas: Canvas, cell: ShownCell, hidesDots: boolean): string {
  if (isVacant(cell) && cell.ghost) return "+";
  if (isVacant(cell) && cell.legal) return "*";
  return isVacant(cell) && hidesDots ? "" : glyphOf(canvas, cell);
}

function drawLines(
  canvas: Canvas,
  { board, size, rowCount, columnCount }: PlacedGrid,
  style: Style,
): void {
  const [top, middle, bottom, walls] = canvas.capabilities.unicode
    ? ["┌┬┐─", "├┼┤─", "└┴┘─", "│││ "]
    : ["+++-", "+++-", "+++-", "||| "];
  for (let line = 0; line <= size.height * rowCount; line++) {
    const rule = line === 0 ? top : line === size.height * rowCount ? bottom : middle;
    const [left = "", joint = "", right = "", fill = ""] = Array.from(
      line % size.height === 0 ? rule : walls,
    );
    const spans = new Array<string>(columnCount).fill(fill.repeat(size.width - 1));
    canvas.put(board.x, board.y + line, left + spans.join(joint) + right, style);
  }
}

export function drawLetteredBoard(canvas: Canvas, placed: PlacedGrid, decorate: Decorate): void {
  const { grid, board, size } = placed;
  const palette = paletteOf(canvas.capabilities);
  const surface = surfaceOf(grid);
  const hasColour = canvas.capabilities.depth > 1;
  const lineWidth = size.extraHeight;
  const boardStyle = { paper: palette.grounds[surface][0], ink: palette.inks[surface] };
  canvas.fill(board, boardStyle);
  if (lineWidth > 0) drawLines(canvas, placed, hasColour ? boardStyle : { faint: true });

  const brackets: (() => void)[] = [];
  for (const { place, down, across } of cellsIn(placed)) {
    const cell = decorate(grid.cells[place.row]?.[place.column] ?? { text: "" }, place);
    const inside = {
      x: board.x + across * size.width + lineWidth,
      y: board.y + down * size.height + lineWidth,
      width: size.width - 2 * lineWidth + size.extraWidth,
      height: size.height - lineWidth,
    };
    // Where lines part the cells, one shade is enough.
    const isOneShade = lineWidth > 0;
    const paper = groundOf(
      palette,
      surface,
      cell,
      isOneShade ? { ...place, row: 0, column: 0 } : place,
    );
    const inverse = cell.cursor;
    const text =
      cell.worth?.short.slice(0, inside.width) ??
      (textOf(canvas, cell, hasColour && surface === "chequered") || " ");
    const x = inside.x + Math.ceil((inside.width - widthOf(text)) / 2);
    const y = inside.y + Math.floor(inside.height / 2);
    const ink = inkOf(palette, surface, cell);
    canvas.fill(inside, { paper });
    const isFaint =
      !hasColour && cell.tone === "faint" && text !== "*" && text !== "+" && !cell.worth;
    canvas.put(x, y, text, {
      paper,
      ink,
      inverse,
      bold: cell.piece && ink !== "black",
      faint: isFaint,
    });

    const [open = " ", close = " "] = cell.worth ? "" : bracketsOf(cell);
    const style = { paper, ink: palette.inks[surface], bold: true, inverse };
    const draw = (): void => {
      if (open !== " ") canvas.put(Math.max(inside.x, x - 1), y, open, style);
      if (close !== " ")
        canvas.put(Math.min(inside.x + inside.width - 1, x + widthOf(text)), y, close, style);
    };
    // Where neighbours share a column, brackets go on after the cells, and the cursor's last.
    if (cell.cursor) brackets.push(draw);
    else brackets.unshift(draw);
  }
  for (const draw of brackets) draw();
}
