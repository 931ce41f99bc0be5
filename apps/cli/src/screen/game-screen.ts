import { reasonOf } from "@games/core/text";
import { Controls, type Snapshot, type TableAccess } from "@games/table";
import { DoubleTapGuard, type Word } from "@games/table/internal";
import type { DrawnScene } from "../board/draw-scene.js";
import { Animation } from "../board/animation.js";
import type { Canvas } from "../terminal/canvas.js";
import { canPaint, type Capabilities } from "../terminal/capabilities.js";
import { keyOf, type Input } from "../terminal/input.js";
import type { ScreenStack, Screen } from "../terminal/screen.js";
import { Buttons, type Button } from "./buttons.js";
import { drawGame, GAME_SHORTCUT } from "./draw-game.js";
import { helpOn } from "./game-help.js";
import { drawHandOver } from "./hand-over.js";
import { Page } from "./page.js";
import { followArrows, followMouse } from "./pointing.js";
import { Prompt } from "./prompt.js";
import { QuestionBox } from "./question-box.js";

/** What the screen needs of whoever made the table. */
export interface GameSession {
  readonly table: TableAccess;
  /** What to ask before Esc leaves, where leaving would end the game for somebody else too. */
  readonly beforeLeaving?: string;
  /** Opens the review of the finished game. */
  review(): Promise<void>;
  /** Saves the game, and ends its threads, programs and connections. */
  leave(): Promise<void>;
}

const CLOCK_TICK_MS = 100;
/** A double click may slip by a column. */
const CLICK_REACH = 1;
/** The keys that pick. A `DoubleTapGuard` compares places, so each key gets a made-up one. */
const PICKING_KEYS: Partial<Record<string, { x: number; y: number }>> = {
  enter: { x: 0, y: 0 },
  " ": { x: 1, y: 0 },
};
/** A button does not learn where it was clicked, so all buttons share this made-up place. */
const ANY_BUTTON = { x: -9, y: -9 };
/** Letters are for typing moves, so the shortcuts are signs. */
const SHORTCUTS: Partial<Record<string, Word>> = {
  "<": "undo",
  ">": "redo",
  "!": "hint",
  "?": "help",
  help: "help",
};

export class GameScreen implements Screen {
  readonly #session: GameSession;
  readonly #screens: ScreenStack;
  readonly #controls: Controls;
  readonly #animation: Animation;
  readonly #prompt = new Prompt();
  readonly #clicks = new DoubleTapGuard(CLICK_REACH);
  readonly #keys = new DoubleTapGuard(0);
  readonly #endButtons: Buttons;
  readonly #ticking: NodeJS.Timeout | undefined;
  #drawn: DrawnScene | undefined;
  #capabilities: Capabilities | undefined;
  #page: Page | undefined;
  #question: QuestionBox | undefined;

  readonly #admitsButton = (): boolean =>
    this.#clicks.admits(ANY_BUTTON, this.#controls.screen, performance.now());

  constructor(session: GameSession, screens: ScreenStack) {
    this.#session = session;
    this.#screens = screens;
    this.#animation = new Animation(() => {
      screens.redraw();
    });
    this.#controls = new Controls(session.table, {
      changed: (previous) => {
        this.#onChange(previous);
      },
      failed: (error) => {
        screens.fail(error);
      },
    });
    this.#endButtons = new Buttons(
      [
        {
          label: "Review",
          run: () => {
            this.#review();
          },
        },
        {
          label: "Rematch",
          run: () => {
            this.#type("rematch");
          },
        },
        {
          label: "Menu",
          run: () => {
            screens.backToStart();
          },
        },
      ],
      this.#admitsButton,
    );
    const tick = (): void => {
      this.#controls.refresh();
      screens.redraw();
    };
    if (this.#controls.scene.clocks) this.#ticking = setInterval(tick, CLOCK_TICK_MS);
  }

  stop(): Promise<void> {
    this.#controls.stop();
    this.#animation.stop();
    clearInterval(this.#ticking);
    return this.#session.leave();
  }

  draw(canvas: Canvas): void {
    const { scene, handOver } = this.#controls;
    this.#capabilities = canvas.capabilities;
    if (handOver) {
      drawHandOver(canvas, scene, handOver);
    } else if (this.#page) {
      this.#page.draw(canvas);
    } else {
      this.#drawn = drawGame(canvas, {
        controls: this.#controls,
        animation: this.#animation,
        prompt: this.#prompt,
        endButtons: this.#endButtons,
        question: this.#question,
      });
    }
  }

  handle(input: Input): void {
    const controls = this.#controls;
    const key = keyOf(input);
    const isRepeat = this.#isRepeat(input);
    if (this.#page) {
      this.#page.handle(input);
    } else if (this.#question) {
      this.#question.handle(input);
    } else if (key === "escape") {
      this.#escape();
    } else if (controls.isLastLook) {
      if (key === "enter") controls.continueHandOver();
    } else if (controls.handOver) {
      if (PICKING_KEYS[key ?? ""] && !isRepeat) controls.continueHandOver();
    } else if (!this.#handleTyping(input) && !isRepeat) {
      if (controls.scene.outcome) this.#handleAtEnd(input);
      else this.#point(input);
    }
  }

  /**
   * Whether to ignore an input: the second half of a double click, or a key still held at a
   * hand-over.
   */
  #isRepeat(input: Input): boolean {
    const { screen, holder } = this.#controls;
    const now = performance.now();
    if (input.kind === "mouse") {
      return input.action === "press" && !this.#clicks.admits(input, screen, now);
    }
    const place = PICKING_KEYS[keyOf(input) ?? ""];
    return place !== undefined && !this.#keys.admits(place, holder, now);
  }

  /**
   * Takes shortcuts, typed characters and the Enter that ends a line. False for any other input.
   */
  #handleTyping(input: Input): boolean {
    const prompt = this.#prompt;
    const key = keyOf(input) ?? "";
    if (prompt.text === "" && this.#handleShortcut(key)) return true;
    if (prompt.handle(input)) {
      this.#controls.preview(prompt.text);
      return true;
    }
    if (key !== "enter" || prompt.text === "") return false;
    this.#enterLine(prompt.take());
    return true;
  }

  /** False for a key that is no shortcut. */
  #handleShortcut(key: string): boolean {
    const word = SHORTCUTS[key];
    if (word) {
      this.#type(word);
      return true;
    }
    const { shortcut } = this.#controls.scene.view;
    if (key !== GAME_SHORTCUT || !shortcut) return false;
    this.#controls.act({ type: "typed", text: shortcut.typed });
    return true;
  }

  #enterLine(text: string): void {
    const word = this.#controls.scene.outcome ? text.trim().toLowerCase() : undefined;
    if (word === "review") this.#review();
    else if (word === "menu") this.#screens.backToStart();
    else this.#type(text);
  }

  #review(): void {
    this.#session.review().catch((error: unknown) => {
      this.#controls.say(`It cannot be reviewed: ${reasonOf(error)}.`, true);
      this.#screens.redraw();
    });
  }

  #point(input: Input): void {
    const controls = this.#controls;
    const { picker, scene } = controls;
    const key = keyOf(input);
    if (input.kind === "mouse") {
      if (followMouse(picker, this.#drawn?.grids ?? [], input)) controls.pick();
    } else if (key === "enter" || key === " ") {
      controls.pick();
    } else if (key !== "tab") {
      followArrows(picker, scene, input);
    } else if (picker.variant === undefined) {
      picker.nextTarget();
    } else {
      picker.nextVariant();
    }
  }

  #handleAtEnd(input: Input): void {
    if (input.kind === "mouse" && input.action !== "press") return;
    if (this.#controls.scene.view.fight) this.#animation.stop();
    this.#endButtons.handle(input);
    // A board that is larger than the screen can still be scrolled.
    if (this.#drawn?.isClipped) followArrows(this.#controls.picker, this.#controls.scene, input);
  }

  #escape(): void {
    const { picker } = this.#controls;
    const wasBusy = this.#prompt.take() !== "" || picker.origin !== undefined;
    if (wasBusy) picker.cancel();
    else if (this.#controls.earlier) void this.#controls.lookBack(Infinity);
    else this.#leave();
  }

  #leave(): void {
    const { beforeLeaving } = this.#session;
    const run = (): void => {
      this.#screens.back();
    };
    if (beforeLeaving === undefined) run();
    else this.#ask(beforeLeaving, [{ label: "Stop", run }]);
  }

  #type(line: string): void {
    const controls = this.#controls;
    const request = controls.type(line);
    if (request?.kind === "quit") this.#screens.quit();
    if (request?.kind === "list") this.#show(request.lines);
    if (request?.kind === "help") {
      const isPainted = this.#capabilities !== undefined && canPaint(this.#capabilities);
      this.#show(helpOn(controls.scene, isPainted));
    }
    if (!controls.question) return;
    const answers = controls.question.answers.map((answer) => ({
      label: answer.label,
      run: () => {
        controls.answer(answer);
      },
    }));
    this.#ask(controls.question.text, answers);
  }

  #ask(text: string, answers: readonly Button[]): void {
    const no = { label: "No", run: () => undefined };
    const closing = [...answers, no].map(({ label, run }) => ({
      label,
      run: () => {
        this.#question = undefined;
        run();
        this.#controls.answer();
      },
    }));
    this.#question = new QuestionBox(text, closing, this.#admitsButton);
  }

  #show(lines: readonly string[]): void {
    this.#page = new Page(this.#controls.scene.title, lines, () => {
      this.#page = undefined;
    });
  }

  #onChange(previous: Snapshot | undefined): void {
    const { scene } = this.#controls;
    if (previous) {
      this.#endButtons.reset();
      if (this.#capabilities?.animation) this.#animation.start(previous, scene);
    }
    // Time can run out behind a page of help.
    if (scene.outcome?.by === "time") this.#page = undefined;
    if (scene.outcome && previous && !previous.outcome) this.#question = undefined;
    this.#screens.redraw();
  }
}
