import { cellMarker, Picker, type Practice, type Snapshot } from "@games/table";
import { typedFormOf, wordOf } from "@games/table/internal";
import { drawMessages, drawScene, type DrawnScene } from "../board/draw-scene.js";
import { drawMoveList } from "../board/move-list.js";
import { followArrows, followMouse } from "../screen/pointing.js";
import { Prompt } from "../screen/prompt.js";
import { drawKeys, drawTitle, type KeyHelp } from "../terminal/bars.js";
import { WARNING, type Canvas } from "../terminal/canvas.js";
import { keyOf, type Input } from "../terminal/input.js";
import type { Screen, ScreenStack } from "../terminal/screen.js";
import type { OpenPractice } from "./open.js";

const ASKING_KEYS: KeyHelp[] = [
  { key: "Arrows", does: "point" },
  { key: "Enter", does: "pick" },
  { key: "!", does: "give up" },
];

/** One puzzle after another, answered as a move is made in a game. */
export class PracticeScreen implements Screen {
  readonly #practice: Practice;
  readonly #picker = new Picker();
  readonly #prompt = new Prompt();
  #drawn: DrawnScene | undefined;
  #warning: string | undefined;
  #isStopped = false;

  constructor(
    private readonly opened: OpenPractice,
    private readonly screens: ScreenStack,
  ) {
    this.#practice = opened.practice;
    this.#follow(this.#practice.next());
  }

  stop(): Promise<void> {
    this.#isStopped = true;
    return this.opened.close();
  }

  draw(canvas: Canvas): void {
    const { score, caption, stage } = this.#practice;
    const title = score === undefined ? "Practice" : `Practice: ${score.toLowerCase()}`;
    const scene = this.#practice.scene();
    if (scene) {
      this.#drawPuzzle(canvas, scene, title);
    } else {
      drawTitle(canvas, title);
      drawMessages(canvas, { x: 1, y: 2, width: canvas.width - 2, height: 3 }, caption);
    }
    const next = this.#practice.isAnswered ? [{ key: "Enter", does: "next puzzle" }] : [];
    drawKeys(canvas, [...(stage === "asking" ? ASKING_KEYS : next), { key: "Esc", does: "back" }]);
  }

  handle(input: Input): void {
    const key = keyOf(input);
    const isPress = input.kind === "mouse" && input.action === "press";
    if (key !== undefined || isPress) this.#warning = undefined;
    const scene = this.#practice.scene();
    if (scene?.turn) this.#handleAnswer(scene, input);
    else if (key === "escape") this.screens.back();
    else if (this.#practice.isAnswered && (key === "enter" || key === " ")) {
      this.#follow(this.#practice.next());
    }
  }

  #drawPuzzle(canvas: Canvas, scene: Snapshot, title: string): void {
    const picker = this.#picker;
    const decorate = cellMarker(scene, picker, { better: this.#practice.shownMove });
    this.#drawn = drawScene(canvas, scene, { title, focus: picker.cursor, decorate });
    const { footer, spare } = this.#drawn;
    if (spare) drawMoveList(canvas, scene, spare);
    if (this.#prompt.text !== "") this.#prompt.draw(canvas, footer, "Your move:");
    else if (this.#warning === undefined) drawMessages(canvas, footer, this.#practice.caption);
    else drawMessages(canvas, footer, [this.#warning], WARNING);
  }

  #handleAnswer(scene: Snapshot, input: Input): void {
    const [picker, prompt] = [this.#picker, this.#prompt];
    const key = keyOf(input);
    if (input.kind === "mouse") {
      if (followMouse(picker, this.#drawn?.grids ?? [], input)) this.#pick();
    } else if (prompt.text !== "") {
      if (key === "enter") this.#enterLine(prompt.take());
      else if (key === "escape") prompt.take();
      else prompt.handle(input);
    } else if (key === "escape") {
      if (picker.origin) picker.cancel();
      else this.screens.back();
    } else if (key === "enter" || key === " ") {
      this.#pick();
    } else if (key === "tab") {
      picker.nextTarget();
    } else if (key === "!") {
      this.#follow(this.#practice.giveUp());
    } else if (!followArrows(picker, scene, input)) {
      prompt.handle(input);
    }
  }

  #pick(): void {
    const picked = this.#picker.pick();
    if (typeof picked === "string") return;
    this.#answer(typedFormOf(this.#practice.scene()?.turn, picked.move));
  }

  #enterLine(text: string): void {
    const word = wordOf(text, this.#practice.scene()?.turn);
    if (word === "quit") this.screens.quit();
    else if (word === "hint") this.#follow(this.#practice.giveUp());
    else this.#answer(text);
  }

  #answer(text: string): void {
    const answering = this.#practice.answer(text).then((refusal) => {
      this.#warning = refusal;
    });
    this.#follow(answering);
  }

  /** Updates the picker's moves now, and again when `work` has finished. */
  #follow(work: Promise<void>): void {
    const offerMoves = (): void => {
      const scene = this.#practice.scene();
      this.#picker.offer(scene?.turn?.gestures ?? [], scene?.view.grids ?? []);
      this.screens.redraw();
    };
    offerMoves();
    work.then(offerMoves, (error: unknown) => {
      if (!this.#isStopped) this.screens.fail(error);
    });
  }
}
