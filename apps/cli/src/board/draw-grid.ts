import type { CellRef, ViewCell } from "@games/core";
import type { Marks } from "@games/table";
import { widthOf, type Canvas, type Style } from "../terminal/canvas.js";
import type { PlacedGrid } from "./layout.js";

export type MarksOf = (cell: CellRef) => Partial<Marks>;

export const glyphOf = (canvas: Canvas, { text, symbol }: ViewCell): string =>
  canvas.capabilities.unicode ? (symbol ?? text) : text;

function centred(text: string, width: number): string {
  const spare = Math.max(0, width - widthOf(text));
  return " ".repeat(Math.ceil(spare / 2)) + text + " ".repeat(spare >> 1);
}

/** Every state has its own brackets, so that none is told by colour alone. */
function bracketsOf(
  { highlight }: ViewCell,
  { cursor, picked, legal }: Partial<Marks>,
): [string, Style] | undefined {
  if (cursor) return ["><", "bold"];
  if (picked) return ["{}", "green"];
  if (highlight === "win") return ["[]", "green"];
  if (highlight === "last") return ["()", "bold"];
  return legal ? [" *", "green"] : undefined;
}

function drawCell(
  canvas: Canvas,
  x: number,
  y: number,
  width: number,
  cell: ViewCell,
  marks: Partial<Marks>,
): void {
  const vacant = marks.legal && cell.text === ".";
  const standIn = marks.preview ? "#" : vacant && "*";
  const inverse = marks.cursor || marks.preview || cell.highlight === "win" ? "inverse" : undefined;
  const tone = standIn ? "green" : cell.tone;
  canvas.put(x + 1, y, centred(standIn || glyphOf(canvas, cell), width), [
    tone,
    tone && tone !== "faint" ? "bold" : undefined,
    inverse,
  ]);
  const [brackets = "", style] =
    bracketsOf(cell, { ...marks, legal: marks.legal && !standIn }) ?? [];
  Array.from(brackets).forEach((bracket, side) => {
    if (bracket !== " ") canvas.put(x + side * (width + 1), y, bracket, [style, inverse]);
  });
}

function drawBox(
  canvas: Canvas,
  { cellsX, cellsY, stepX, rowCount, columnCount }: PlacedGrid,
): void {
  const [top, middle, bottom, walls] = canvas.capabilities.unicode
    ? ["┌┬┐─", "├┼┤─", "└┴┘─", "│││ "]
    : ["+++-", "+++-", "+++-", "||| "];
  for (let line = 0; line <= 2 * rowCount; line++) {
    const rule = line === 0 ? top : line === 2 * rowCount ? bottom : middle;
    const [left = "", joint = "", right = "", fill = ""] = Array.from(
      line % 2 === 1 ? walls : rule,
    );
    canvas.put(
      cellsX - 1,
      cellsY - 1 + line,
      left + new Array<string>(columnCount).fill(fill.repeat(stepX - 1)).join(joint) + right,
      ["faint"],
    );
  }
}

export function drawGrid(canvas: Canvas, placed: PlacedGrid, marksOf: MarksOf): void {
  const {
    grid,
    index,
    boxed,
    cellsX,
    cellsY,
    stepX,
    stepY,
    textWidth,
    firstRow,
    firstColumn,
    rowCount,
    columnCount,
  } = placed;
  if (grid.title !== undefined) canvas.put(placed.x, placed.y, grid.title, ["bold"]);
  if (boxed) drawBox(canvas, placed);
  if (grid.columnLabels.some(Boolean)) {
    grid.columnLabels.slice(firstColumn, firstColumn + columnCount).forEach((label, at) => {
      canvas.put(cellsX + at * stepX + 1, cellsY - (boxed ? 2 : 1), centred(label, textWidth));
    });
  }
  grid.cells.slice(firstRow, firstRow + rowCount).forEach((cells, down) => {
    const [row, y] = [firstRow + down, cellsY + down * stepY];
    const label = grid.rowLabels[row] ?? "";
    canvas.put(cellsX - (boxed ? 2 : 0) - widthOf(label), y, label);
    cells.slice(firstColumn, firstColumn + columnCount).forEach((cell, across) => {
      drawCell(
        canvas,
        cellsX + across * stepX,
        y,
        textWidth,
        cell,
        marksOf({ grid: index, row, column: firstColumn + across }),
      );
    });
  });
  placed.caption.forEach((line, at) => {
    const shown = Array.from(line);
    // What follows a long name, such as "(sunk)", matters more than its middle.
    while (widthOf(shown.join("")) > placed.width && shown.length > 10) shown.splice(-10, 2, "~");
    canvas.put(placed.x, cellsY + rowCount * stepY + at, shown.join(""));
  });
}
