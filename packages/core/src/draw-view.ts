/** A view as plain text. */
import { placeLabels } from "./labels.js";
import { partAt, rowShift } from "./layouts.js";
import type { View, ViewCell, ViewGrid } from "./view.js";

const GAP = "    ";
const ROOMY_COLUMNS = 10;
const BRACKETS = { last: ["(", ")"], win: ["[", "]"] } as const;

const widthOf = (texts: readonly string[]): number =>
  Math.max(0, ...texts.map((text) => text.length));

function drawRows(grid: ViewGrid): string[] {
  const { columnLabels, rowLabels, cells, layout } = grid;
  const labels = placeLabels(grid);
  const labelAt = (y: number, x: number): string =>
    labels.inside.find(({ row, column }) => row === y && column === x)?.text ?? "";
  const texts = [...labels.inside, ...cells.flat()].map(({ text }) => text);
  const width = widthOf([...columnLabels, ...texts]);
  const margin = widthOf(rowLabels);
  // On a large board, cells are one column narrower, so that two boards fit in 80 columns.
  const roomy = columnLabels.length <= ROOMY_COLUMNS;
  const narrowest = width + (roomy ? 2 : 1);
  // A row of hexagons starts half a cell further right, so their width must be even.
  const cellWidth = layout === "hexagons" ? narrowest + (narrowest % 2) : narrowest;
  const drawRow = (label: string, row: readonly ViewCell[], y = 0): string => {
    let line = `${label.padStart(margin + rowShift(grid, y) * cellWidth)} `;
    for (const [x, { text: ownText, highlight, isAbsent }] of row.entries()) {
      const text = isAbsent ? labelAt(y, x) : ownText;
      line += " ".repeat(cellWidth - 1 - text.length);
      if (highlight) {
        // The opening bracket takes the place of the blank before the text.
        const [open, close] = BRACKETS[highlight];
        line = line.slice(0, -1) + open + text + close;
      } else {
        line += `${text} `;
      }
    }
    return line;
  };
  const labelCells = labels.columnLabels.map((text) => ({ text }));
  const header = columnLabels.some(Boolean) ? [drawRow("", labelCells)] : [];
  return [...header, ...cells.map((row, y) => drawRow(labels.rowLabels[y] ?? "", row, y))];
}

const centred = (text: string, width: number): string =>
  text.padStart(Math.ceil((width + text.length) / 2)).padEnd(width);

/** Dots, the lines that are drawn between them, and the text of each square. */
function drawEdges(grid: ViewGrid): string[] {
  const { columnLabels, rowLabels, cells } = grid;
  const squareWidth = 2 + Math.max(1, widthOf(cells.flat().map(({ text }) => text)));
  const widthAt = (column: number): number =>
    Math.max(column % 2 === 0 ? 1 : squareWidth, columnLabels[column]?.length ?? 0);
  const textOf = (
    { text, piece, highlight, isAbsent }: ViewCell,
    row: number,
    column: number,
  ): string => {
    const part = partAt(grid, row, column);
    if (isAbsent) return "";
    if (part === "dot") return text || "+";
    if (part === "cell" || !piece) return text;
    if (part === "edge down") return highlight ? "#" : "|";
    return (highlight ? "=" : "-").repeat(widthAt(column));
  };
  const drawRow = (label: string, texts: readonly string[]): string =>
    `${label.padStart(widthOf(rowLabels))} ${texts.map((text, column) => centred(text, widthAt(column))).join("")}`;
  const header = columnLabels.some(Boolean) ? [drawRow("", columnLabels)] : [];
  const rows = cells.map((line, row) =>
    drawRow(
      rowLabels[row] ?? "",
      line.map((cell, column) => textOf(cell, row, column)),
    ),
  );
  return [...header, ...rows];
}

function drawGrid(grid: ViewGrid): string[] {
  const { title, layout, caption = [] } = grid;
  const rows = layout === "edges" ? drawEdges(grid) : drawRows(grid);
  return [...(title === undefined ? [] : [title]), ...rows, ...caption];
}

function sideBySide(blocks: readonly string[][]): string[] {
  const height = Math.max(0, ...blocks.map((block) => block.length));
  const padded = blocks.map((block) => ({ block, width: widthOf(block) }));
  return Array.from({ length: height }, (_, y) =>
    padded.map(({ block, width }) => (block[y] ?? "").padEnd(width)).join(GAP),
  );
}

function stacked(blocks: readonly string[][]): string[] {
  return blocks.flatMap((block, at) => (at === 0 ? block : ["", ...block]));
}

/** The grids and legend as ASCII text: side by side when that fits the width, or else stacked. */
export function drawView({ grids, legend }: View, width = 80): string {
  const blocks = grids.map(drawGrid);
  const inOneRow = sideBySide(blocks);
  const lines = widthOf(inOneRow) <= width ? inOneRow : stacked(blocks);
  if (legend !== undefined) lines.push(legend);
  return lines.map((line) => `${line.trimEnd()}\n`).join("");
}
