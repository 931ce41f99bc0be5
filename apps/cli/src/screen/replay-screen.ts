import { Picker, sceneOf, type Playback } from "@games/table";
import { onlyHuman } from "@games/table/internal";
import { drawMessages, drawScene } from "../board/draw-scene.js";
import { drawMoveList } from "../board/move-list.js";
import { drawKeys } from "../terminal/bars.js";
import type { Canvas } from "../terminal/canvas.js";
import { keyOf, type Input } from "../terminal/input.js";
import type { ScreenStack, Screen } from "../terminal/screen.js";

const STEPS: Partial<Record<string, number>> = {
  right: 1,
  enter: 1,
  " ": 1,
  press: 1,
  left: -1,
  backspace: -1,
  "right-press": -1,
  home: -Infinity,
  end: Infinity,
};

export class ReplayScreen implements Screen {
  /** Only scrolls a board that is larger than the screen. */
  readonly #scroller = new Picker();

  constructor(
    private readonly playback: Playback,
    private readonly screens: ScreenStack,
  ) {}

  draw(canvas: Canvas): void {
    const snapshot = this.playback.snapshot();
    const scene = sceneOf({ ...snapshot, you: onlyHuman(snapshot) });
    const { spare, footer, isClipped } = drawScene(canvas, scene, { focus: this.#scroller.cursor });
    if (spare) drawMoveList(canvas, scene, spare);
    drawMessages(canvas, footer, [this.playback.caption]);
    drawKeys(canvas, [
      { key: "Home/End", does: "start, end" },
      ...(isClipped ? [{ key: "Up/Down/Tab", does: "scroll" }] : []),
      { key: "Left/Right", does: "step" },
      { key: "Esc", does: "quit" },
    ]);
  }

  handle(input: Input): void {
    const { playback } = this;
    const { grids } = playback.view;
    const key = input.kind === "mouse" ? input.action : (keyOf(input) ?? "");
    if (key === "q" || key === "escape") {
      this.screens.back();
    } else if (key === "up" || key === "down") {
      const { grid = 0, column = 0 } = this.#scroller.cursor ?? {};
      const lastRow = (grids[grid]?.cells.length ?? 1) - 1;
      this.#scroller.pointAt({ grid, row: key === "up" ? 0 : lastRow, column });
    } else if (key === "tab") {
      const grid = ((this.#scroller.cursor?.grid ?? 0) + 1) % grids.length;
      this.#scroller.pointAt({ grid, row: 0, column: 0 });
    } else {
      playback.goTo(playback.ply + (STEPS[key] ?? 0));
    }
  }
}
