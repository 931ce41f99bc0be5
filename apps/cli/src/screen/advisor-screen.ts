import type { Advisor, View } from "@games/core";
import { Picker, type Snapshot } from "@games/table";
import { wordOf } from "@games/table/internal";
import { drawGrids } from "../board/draw-grids.js";
import { CLIPPED, drawMessages } from "../board/draw-scene.js";
import type { PlacedGrid } from "../board/grid-layout.js";
import { layOutScreen } from "../board/screen-layout.js";
import { drawKeys, drawTitle } from "../terminal/bars.js";
import { WARNING, type Canvas } from "../terminal/canvas.js";
import { keyOf, type Input } from "../terminal/input.js";
import type { ScreenStack, Screen } from "../terminal/screen.js";
import { wrap } from "../terminal/text.js";
import { openPage } from "./page.js";
import { followArrows, followMouse } from "./pointing.js";
import { Prompt } from "./prompt.js";

const LEAVING = "Your reports are not saved. Press Esc again to leave.";

/** Advice on a game that is played on a real board. The cursor says which cell an answer is for. */
export class AdvisorScreen implements Screen {
  readonly #picker = new Picker();
  readonly #prompt = new Prompt();
  #view: View;
  #grids: readonly PlacedGrid[] = [];
  #warning: string | undefined;
  #hasReports = false;

  constructor(
    private readonly title: string,
    private readonly advisor: Advisor,
    private readonly screens: ScreenStack,
  ) {
    this.#view = advisor.view();
  }

  draw(canvas: Canvas): void {
    const view = this.#view;
    const { cursor } = this.#picker;
    const { grids, panel, footer, isClipped } = layOutScreen(canvas, view, cursor);
    this.#grids = grids;
    drawTitle(canvas, this.title);
    const scene: Pick<Snapshot, "view" | "players"> = { view, players: ["", ""] };
    drawGrids(canvas, scene, grids, (cell, { row, column }) => ({
      ...cell,
      cursor: row === cursor?.row && column === cursor.column,
    }));
    if (panel) {
      const help = wrap(this.advisor.help, panel.width).slice(0, panel.height - 1);
      help.forEach((line, at) => canvas.put(panel.x, panel.y + 1 + at, line));
    }
    const messageArea = { ...footer, height: footer.height - 1 };
    if (this.#warning === undefined) {
      drawMessages(canvas, messageArea, [view.status, isClipped ? CLIPPED : ""]);
    } else {
      drawMessages(canvas, messageArea, [this.#warning], WARNING);
    }
    if (!this.advisor.isDone()) {
      this.#prompt.draw(canvas, footer, `The answer at ${this.#cellName() || "the best shot"}:`);
    }
    drawKeys(canvas, [
      { key: "Arrows", does: "another cell" },
      { key: "<", does: "undo" },
      { key: "?", does: "help" },
      { key: "Esc", does: "back" },
    ]);
  }

  handle(input: Input): void {
    const prompt = this.#prompt;
    const key = keyOf(input);
    if (input.kind === "mouse") {
      // A mouse that only passes over the board must not change the cell that is being answered.
      if (input.action === "press") followMouse(this.#picker, this.#grids, input);
    } else if (key === "<") {
      this.#undo();
    } else if (key === "?" || key === "help") {
      this.#showHelp();
    } else if (key === "enter") {
      this.#enterLine(prompt.take().trim());
    } else if (key === "escape") {
      // The first Esc only clears what has been typed.
      if (prompt.take() === "") this.#leave();
    } else if (!prompt.handle(input)) {
      followArrows(this.#picker, { view: this.#view }, input);
    }
  }

  /** Such as "C7". Empty without a cursor. */
  #cellName(): string {
    const { cursor } = this.#picker;
    const grid = cursor && this.#view.grids[cursor.grid];
    if (!grid) return "";
    return `${grid.columnLabels[cursor.column] ?? ""}${grid.rowLabels[cursor.row] ?? ""}`;
  }

  #enterLine(line: string): void {
    const word = wordOf(line);
    if (word === "quit") {
      this.screens.quit();
    } else if (word === "undo") {
      this.#undo();
    } else if (word === "help") {
      this.#showHelp();
    } else if (line !== "") {
      // As in "c7 hit" or "c 7 hit". Otherwise the answer is for the cell under the cursor.
      const namesCell = /^\S*\d/.test(line) || /^\w\s+\d/.test(line);
      const refusal = this.advisor.report(namesCell ? line : `${this.#cellName()} ${line}`.trim());
      this.#update(refusal && `Cannot take that: ${refusal}.`);
    }
  }

  /** The reports are not saved, so ask for a second Esc before they are lost. */
  #leave(): void {
    const isAtStake = this.#hasReports && !this.advisor.isDone();
    if (isAtStake && this.#warning !== LEAVING) this.#warning = LEAVING;
    else this.screens.back();
  }

  #undo(): void {
    this.#update(this.advisor.undo() ? undefined : "There is nothing to take back.");
  }

  #update(warning: string | undefined): void {
    this.#warning = warning;
    if (warning !== undefined) return;
    this.#hasReports = true;
    this.#view = this.advisor.view();
    this.#picker.cursor = undefined;
  }

  #showHelp(): void {
    const lines = [
      "Play on your own board, and tell the advisor what each shot brought. The warmer a cell and the higher its number, the likelier a ship lies there.",
      "",
      this.advisor.help,
      "",
      ...(this.#view.rulesInForce ?? []),
    ];
    openPage(this.screens, this.title, lines);
  }
}
