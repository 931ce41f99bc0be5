import type { Area, Canvas, Style } from "./canvas.js";
import { has256Colours } from "./capabilities.js";
import { keyOf, type Input } from "./input.js";

const CHOSEN: Style = { foreground: 0xffffff, background: 0x005fd7, bold: true };
const PAGE_ROWS = 10;

/** Rows of which one is selected. It scrolls, and follows the keys and the mouse. */
export class List {
  selected = 0;
  #firstShown = 0;

  /** Whether the input was a key that moves the selection. */
  handle(input: Input, count: number): boolean {
    const last = Math.max(0, count - 1);
    const next = this.selected < last ? this.selected + 1 : 0;
    const targets: Record<string, number | undefined> = {
      up: this.selected > 0 ? this.selected - 1 : last,
      down: next,
      tab: next,
      "page-up": Math.max(0, this.selected - PAGE_ROWS),
      "page-down": Math.min(last, this.selected + PAGE_ROWS),
      home: 0,
      end: last,
    };
    const target = targets[keyOf(input) ?? ""];
    this.selected = target ?? this.selected;
    return target !== undefined;
  }

  /** `drawRow` is asked only for the rows in sight, and writes each from `x` on. */
  draw(
    canvas: Canvas,
    area: Area,
    count: number,
    drawRow: (index: number, x: number, y: number, style: Style) => void,
    click: (index: number) => void,
  ): void {
    this.selected = Math.max(0, Math.min(this.selected, count - 1));
    // It scrolls only as far as it must to keep the selected row in sight.
    const earliest = Math.max(0, this.selected - area.height + 1);
    const latest = Math.min(this.selected, count - area.height);
    this.#firstShown = Math.max(earliest, Math.min(this.#firstShown, latest));
    const end = Math.min(count, this.#firstShown + area.height);
    for (let index = this.#firstShown; index < end; index++) {
      const row = { ...area, y: area.y + index - this.#firstShown, height: 1 };
      const isSelected = index === this.selected;
      const style = isSelected ? chosenStyle(canvas) : {};
      canvas.fill(row, style);
      if (isSelected) canvas.put(row.x, row.y, ">", style);
      drawRow(index, row.x + 2, row.y, style);
      canvas.onClick(
        row,
        () => {
          click(index);
        },
        () => {
          this.selected = index;
        },
      );
    }
  }
}

export function chosenStyle({ capabilities }: Canvas): Style {
  return has256Colours(capabilities) ? CHOSEN : { inverse: true };
}
