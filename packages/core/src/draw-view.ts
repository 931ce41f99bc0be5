/** A view as plain text. */
import type { View, ViewCell, ViewGrid } from "./view.js";

const GAP = "    ";
const ROOMY_COLUMNS = 10;
const BRACKETS = { last: ["(", ")"], win: ["[", "]"] } as const;

const widthOf = (texts: readonly string[]): number =>
  Math.max(0, ...texts.map((text) => text.length));

function drawGrid({ title, columnLabels, rowLabels, cells, caption = [] }: ViewGrid): string[] {
  const width = widthOf([...columnLabels, ...cells.flat().map((cell) => cell.text)]);
  const margin = widthOf(rowLabels);
  // A large board's cells share the blank between them, so that two fit in 80 columns.
  const roomy = columnLabels.length <= ROOMY_COLUMNS;
  const drawRow = (label: string, row: readonly ViewCell[]): string => {
    let line = `${label.padStart(margin)} `;
    for (const { text, highlight } of row) {
      if (roomy) line += " ";
      line += " ".repeat(width - text.length);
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
  const labelCells = columnLabels.map((text) => ({ text }));
  const header = columnLabels.some(Boolean) ? [drawRow("", labelCells)] : [];
  const rows = cells.map((row, y) => drawRow(rowLabels[y] ?? "", row));
  return [...(title === undefined ? [] : [title]), ...header, ...rows, ...caption];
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
