import { itemAt } from "@games/core";
import type { Canvas } from "../terminal/canvas.js";
import { keyOf, type Input } from "../terminal/input.js";
import { chosenStyle } from "../terminal/list.js";

export interface Button {
  readonly label: string;
  readonly run: () => void;
}

/**
 * A row of buttons. None is selected at first, so an Enter that was meant for a move does nothing.
 */
export class Buttons {
  #selected: number | undefined;

  /**
   * `admitsClick` is asked before each click. It returns false for the second half of a double
   * click.
   */
  constructor(
    private readonly buttons: readonly Button[],
    private readonly admitsClick: () => boolean,
  ) {}

  reset(): void {
    this.#selected = undefined;
  }

  draw(canvas: Canvas, left: number, y: number): void {
    let x = left;
    this.buttons.forEach(({ label, run }, at) => {
      const isSelected = at === this.#selected;
      const text = isSelected ? `[>${label}<]` : `[ ${label} ]`;
      const end = canvas.put(x, y, text, isSelected ? chosenStyle(canvas) : { bold: true });
      const select = (): void => {
        this.#selected = at;
      };
      const click = (): void => {
        if (this.admitsClick()) run();
      };
      canvas.onClick({ x, y, width: end - x, height: 1 }, click, select);
      x = end + 2;
    });
  }

  handle(input: Input): void {
    const key = keyOf(input);
    const selected = this.#selected;
    const last = this.buttons.length - 1;
    if (key === "right" || key === "tab") {
      this.#selected = selected === undefined || selected === last ? 0 : selected + 1;
    } else if (key === "left") {
      this.#selected = selected === undefined || selected === 0 ? last : selected - 1;
    } else if (key === "enter" && selected !== undefined) {
      itemAt(this.buttons, selected).run();
    }
  }
}
