import { drawKeys, drawTitle } from "../terminal/bars.js";
import type { Canvas } from "../terminal/canvas.js";
import { keyOf, type Input } from "../terminal/input.js";
import type { ScreenStack, Screen } from "../terminal/screen.js";
import { widest, wrap } from "../terminal/text.js";

const WIDEST_TEXT = 90;
const SCROLLING: Partial<Record<string, number>> = {
  up: -1,
  down: 1,
  "page-up": -10,
  "page-down": 10,
  home: -Infinity,
  end: Infinity,
};

/** A screenful of text that scrolls. Any other key closes it. */
export class Page implements Screen {
  #scroll = 0;

  constructor(
    private readonly title: string,
    private readonly paragraphs: readonly string[],
    private readonly close: () => void,
  ) {}

  draw(canvas: Canvas): void {
    const lines = wrap(this.paragraphs.join("\n"), Math.min(WIDEST_TEXT, canvas.width - 2));
    const room = canvas.height - 3;
    const x = Math.max(1, Math.floor((canvas.width - widest(lines)) / 2));
    this.#scroll = Math.max(0, Math.min(this.#scroll, lines.length - room));
    drawTitle(canvas, this.title);
    const shown = lines.slice(this.#scroll, this.#scroll + room);
    shown.forEach((line, at) => canvas.put(x, 2 + at, line));
    const scrolling = lines.length > room ? [{ key: "Up/Down", does: "scroll" }] : [];
    drawKeys(canvas, [...scrolling, { key: "Esc", does: "back" }]);
  }

  handle(input: Input): void {
    const step = SCROLLING[keyOf(input) ?? ""];
    if (step) this.#scroll += step;
    else if (input.kind !== "mouse" || input.action === "press") this.close();
  }
}

/** Puts a page on top of the current screen. */
export function openPage(screens: ScreenStack, title: string, paragraphs: readonly string[]): void {
  const close = (): void => {
    screens.back();
  };
  screens.open(new Page(title, paragraphs, close));
}
