import type { Canvas } from "../terminal/canvas.js";
import { keyOf, type Input } from "../terminal/input.js";
import { chosenStyle } from "../terminal/list.js";

export interface Button {
  readonly label: string;
  readonly run: () => void;
}

/** A row of buttons. None is selected at first, so an Enter that was meant for a move does nothing. */
export class Buttons {
  #selected: number | undefined;

  constructor(private readonly buttons: readonly Button[]) {}

  reset(): void {
    this.#selected = undefined;
  }

  draw(canvas: Canvas, left: number, y: number): void {
    let x = left;
    this.buttons.forEach(({ label, run }, at) => {
      const isSelected = at === this.#selected;
      const text = isSelected ? `[>${label}<]` : `[ ${label} ]`;
      const end = canvas.put(x, y, text, isSelected ? chosenStyle(canvas) : { bold: true });
      canvas.onClick({ x, y, width: end - x, height: 1 }, run, () => (this.#selected = at));
      x = end + 2;
    });
  }

  handle(input: Input): void {
    const key = keyOf(input);
    const count = this.buttons.length;
    if (key === "right" || key === "tab") this.#selected = ((this.#selected ?? -1) + 1) % count;
    else if (key === "left") this.#selected = ((this.#selected ?? 0) + count - 1) % count;
    else if (key === "enter") this.buttons[this.#selected ?? -1]?.run();
  }
}
