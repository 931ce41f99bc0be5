import { wrap, type Canvas } from "../terminal/canvas.js";
import type { Input } from "../terminal/input.js";
import type { Screen } from "../terminal/terminal.js";

/** A screenful of text that scrolls. With a `gate`, which is shown as its keys, only Enter closes it. */
export class Page implements Screen {
  #scroll = 0;

  constructor(
    private readonly title: string,
    private readonly paragraphs: readonly string[],
    private readonly close: () => void,
    private readonly gate?: string,
  ) {}

  draw(canvas: Canvas): void {
    const lines = wrap(this.paragraphs.join("\n"), canvas.width - 2);
    const room = canvas.height - 3;
    this.#scroll = Math.max(0, Math.min(this.#scroll, lines.length - room));
    canvas.put(1, 0, this.title, ["bold"]);
    lines
      .slice(this.#scroll, this.#scroll + room)
      .forEach((line, at) => canvas.put(1, 2 + at, line));
    canvas.bar(
      canvas.height - 1,
      this.gate ?? `${lines.length > room ? "Up/Down scroll  " : ""}Enter or Esc: back to the game`,
    );
  }

  handle(input: Input): void {
    const key = input.kind === "key" ? input.key : undefined;
    const dismissed = input.kind === "mouse" ? input.button !== undefined : true;
    if (key === "up" || key === "down") this.#scroll += key === "up" ? -1 : 1;
    else if (key === "enter" || (dismissed && this.gate === undefined)) this.close();
  }
}
