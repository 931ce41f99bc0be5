import { reasonOf } from "@games/core/text";
import type { Snapshot } from "@games/table";
import { drawKeys, drawTitle, type KeyHelp } from "../terminal/bars.js";
import { FAINT, WARNING, type Canvas, type Style } from "../terminal/canvas.js";
import { keyOf, type Input } from "../terminal/input.js";
import { List } from "../terminal/list.js";
import type { ScreenStack, Screen } from "../terminal/screen.js";
import { cutTo } from "../terminal/text.js";
import { splitOrStack } from "./page-layout.js";
import { drawPreview } from "./preview.js";

export interface Choice {
  readonly label: string;
  readonly help: string;
  /** The board to show beside it. It is asked for with each frame. */
  readonly preview?: () => Snapshot | undefined;
  /** Without this the entry keeps its place, and is dimmed. What it throws is shown. */
  readonly open?: (() => void | Promise<void>) | undefined;
}

/** A list of things to open, with a word on the selected one. */
export abstract class ChoiceScreen implements Screen {
  protected readonly list = new List();
  protected warning: string | undefined;
  #isOpening = false;

  constructor(
    protected readonly screens: ScreenStack,
    private readonly title: string,
    private readonly listWidth: number,
  ) {}

  protected abstract get count(): number;
  protected abstract choiceAt(index: number): Choice | undefined;

  draw(canvas: Canvas): void {
    const { list, side } = splitOrStack(canvas, this.listWidth);
    drawTitle(canvas, this.title);
    const drawRow = (index: number, x: number, y: number, style: Style): void => {
      const choice = this.choiceAt(index);
      const label = cutTo(choice?.label ?? "", list.width - 2);
      canvas.put(x, y, label, choice?.open ? style : { ...style, ...FAINT });
    };
    this.list.draw(canvas, list, this.count, drawRow, () => void this.#openSelected());
    const selected = this.choiceAt(this.list.selected);
    const style = this.warning === undefined ? {} : WARNING;
    drawPreview(canvas, side, selected?.preview?.(), this.warning ?? selected?.help ?? "", style);
    drawKeys(canvas, [
      { key: "Up/Down", does: "choose" },
      { key: "Enter", does: "open" },
      ...this.moreKeys(),
    ]);
  }

  handle(input: Input): void {
    const key = keyOf(input);
    if (key === undefined) return;
    this.warning = undefined;
    if (key === "enter" || key === " ") void this.#openSelected();
    else if (key === "escape") this.screens.back();
    else this.list.handle(input, this.count);
  }

  protected moreKeys(): KeyHelp[] {
    return [{ key: "Esc", does: "back" }];
  }

  async #openSelected(): Promise<void> {
    // A second Enter, while a file is being read, would open the game twice.
    if (this.#isOpening) return;
    this.#isOpening = true;
    try {
      const opening = this.choiceAt(this.list.selected)?.open?.();
      // Await only a real promise. Any `await` pauses, and an Enter typed in that pause would be
      // lost.
      if (opening) await opening;
    } catch (error) {
      this.warning = reasonOf(error);
    }
    this.#isOpening = false;
    this.screens.redraw();
  }
}
