import { Picker, type Playback } from "@games/table";
import type { Canvas } from "../terminal/canvas.js";
import { drawMatch, drawNews } from "../board/draw-match.js";
import type { Input, Key } from "../terminal/input.js";
import type { Host, Screen } from "../terminal/terminal.js";

const STEPS: Partial<Record<Key, number>> = {
  right: 1,
  enter: 1,
  left: -1,
  backspace: -1,
  home: -Infinity,
  end: Infinity,
};

export class ReplayScreen implements Screen {
  /** Only scrolls a board that is larger than the screen. */
  readonly #scroller = new Picker();

  constructor(
    private readonly playback: Playback,
    private readonly host: Host,
  ) {}

  draw(canvas: Canvas): void {
    drawMatch(canvas, { snapshot: this.playback.snapshot(), focus: this.#scroller.cursor });
    drawNews(canvas, this.playback.caption);
    canvas.bar(
      canvas.height - 1,
      "Right next  Left back  Home start  End last  Up/Down/Tab scroll  q quit",
    );
  }

  handle(input: Input): void {
    const { playback } = this;
    const { grids } = playback.view;
    if (input.kind === "text" && input.text === "q") this.host.close();
    else if (input.kind === "text") playback.goTo(playback.ply + Number(input.text === " "));
    else if (input.kind === "mouse")
      playback.goTo(playback.ply + (input.button ? { left: 1, right: -1 }[input.button] : 0));
    else if (input.key === "escape") this.host.close();
    else if (input.key === "up" || input.key === "down")
      this.#scroller.step(grids, input.key === "up" ? -Infinity : Infinity, 0);
    else if (input.key === "tab")
      this.#scroller.pointAt({
        grid: ((this.#scroller.cursor?.grid ?? 0) + 1) % grids.length,
        row: 0,
        column: 0,
      });
    else playback.goTo(playback.ply + (STEPS[input.key] ?? 0));
  }
}
