/** A view as plain text. */
import type { View, ViewCell, ViewGrid } from "./view.js";

const GAP = "    ";
const ROOMY_COLUMNS = 10;
const BRACKETS = { last: "()", win: "[]" } as const;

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
      const [open, close = " "] = highlight ? BRACKETS[highlight] : "";
      if (roomy) line += " ";
      line += " ".repeat(width - text.length);
      if (open !== undefined) line = line.slice(0, -1) + open;
      line += text + close;
    }
    return line;
  };
  const header = columnLabels.some(Boolean)
    ? [
        drawRow(
          "",
          columnLabels.map((text) => ({ text })),
        ),
      ]
    : [];
  const rows = cells.map((row, y) => drawRow(rowLabels[y] ?? "", row));
  return [...(title === undefined ? [] : [title]), ...header, ...rows, ...caption];
}

/** The grids and legend as ASCII text: side by side when that fits the width, or else stacked. */
export function drawView({ grids, legend }: View, width = 80): string {
  const blocks = grids.map(drawGrid);
  const widths = blocks.map(widthOf);
  const fits = widths.reduce((sum, each) => sum + GAP.length + each, -GAP.length) <= width;
  const lines = fits
    ? Array.from({ length: Math.max(0, ...blocks.map((block) => block.length)) }, (_, y) =>
        blocks.map((block, at) => (block[y] ?? "").padEnd(widths[at] ?? 0)).join(GAP),
      )
    : blocks.flatMap((block, at) => (at === 0 ? block : ["", ...block]));
  if (legend !== undefined) lines.push(legend);
  return lines.map((line) => `${line.trimEnd()}\n`).join("");
}
