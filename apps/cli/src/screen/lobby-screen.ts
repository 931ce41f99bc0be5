import type { TableAccess } from "@games/table";
import { encode } from "uqr";
import { drawKeys, drawTitle } from "../terminal/bars.js";
import { BOLD, FAINT, type Canvas } from "../terminal/canvas.js";
import { has256Colours, hasColour } from "../terminal/capabilities.js";
import { keyOf, type Input } from "../terminal/input.js";
import { Pixels } from "../terminal/pixels.js";
import type { ScreenStack, Screen } from "../terminal/screen.js";
import { wrap } from "../terminal/text.js";

/** The title, the advice and the keys. */
const TEXT_ROWS = 3;

/** The link and its QR code, over the board until the friend has come. */
export class LobbyScreen implements Screen {
  /** The mouse is left to the terminal, so that the link can be selected. */
  readonly ignoresMouse = true;
  readonly #code: boolean[][];
  readonly #unsubscribe: () => void;

  constructor(
    private readonly table: TableAccess,
    private readonly link: string,
    private readonly advice: string,
    private readonly screens: ScreenStack,
  ) {
    this.#code = encode(link, { border: 2 }).data;
    this.#unsubscribe = table.subscribe(() => {
      if (table.snapshot().connection === "connected") screens.back();
    });
  }

  stop(): void {
    this.#unsubscribe();
  }

  draw(canvas: Canvas): void {
    const size = this.#code.length;
    const rows = Math.ceil(size / 2);
    const lines = wrap(this.link, canvas.width - 2);
    const hasRoom = canvas.height >= rows + TEXT_ROWS + lines.length && canvas.width >= size;
    const showsCode = hasRoom && canvas.capabilities.unicode && hasColour(canvas.capabilities);
    drawTitle(canvas, `${this.table.snapshot().title}: send your friend this link`);
    lines.forEach((line, at) => canvas.put(1, 1 + at, line, BOLD));
    canvas.put(1, 1 + lines.length, this.advice, FAINT);
    if (showsCode) this.#drawCode(canvas, 2 + lines.length);
    drawKeys(canvas, [
      { key: "Enter", does: "go to the board" },
      { key: "Ctrl-C", does: "quit" },
    ]);
  }

  handle(input: Input): void {
    const key = keyOf(input);
    if (key === "enter" || key === "escape") this.screens.back();
  }

  #drawCode(canvas: Canvas, y: number): void {
    const size = this.#code.length;
    const isExact = has256Colours(canvas.capabilities);
    const dark = isExact ? 0x000000 : "black";
    const light = isExact ? 0xffffff : "bright white";
    const pixels = new Pixels({
      x: Math.floor((canvas.width - size) / 2),
      y,
      width: size,
      height: Math.ceil(size / 2),
    });
    this.#code.forEach((row, down) => {
      row.forEach((isDark, across) => {
        pixels.set(across, down, isDark ? dark : light);
      });
    });
    pixels.drawOn(canvas);
  }
}
