import { reasonOf } from "@games/core/text";
import {
  Controls,
  listLegalMoves,
  moveNumber,
  tellMove,
  wordApartOf,
  wordOf,
  type Snapshot,
  type TableAccess,
  type Word,
} from "@games/table";
import type { DrawnScene } from "../board/draw-scene.js";
import { Animation } from "../board/animation.js";
import type { Canvas } from "../terminal/canvas.js";
import { canPaint, type Capabilities } from "../terminal/capabilities.js";
import { keyOf, type Input } from "../terminal/input.js";
import type { ScreenStack, Screen } from "../terminal/screen.js";
import { Buttons } from "./buttons.js";
import { drawGame, GAME_SHORTCUT } from "./draw-game.js";
import { helpOn } from "./game-help.js";
import { drawHandOver } from "./hand-over.js";
import { Page } from "./page.js";
import { followArrows, followMouse } from "./pointing.js";
import { Prompt } from "./prompt.js";

/** What the screen needs of whoever made the table. */
export interface GameSession {
  readonly table: TableAccess;
  /** Opens the review of the finished game. */
  review(): Promise<void>;
  /** Saves the game, and ends its threads, programs and connections. */
  leave(): Promise<void>;
}

const CLOCK_TICK_MS = 100;
/** Two Enters this close together are taken for a key that is held down. */
const REPEAT_MS = 250;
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
  readonly #endButtons: Buttons;
  readonly #ticking: NodeJS.Timeout | undefined;
  #drawn: DrawnScene | undefined;
  #capabilities: Capabilities | undefined;
  #page: Page | undefined;
  #enteredAt = -Infinity;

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
    this.#endButtons = new Buttons([
      {
        label: "Review",
        run: () => {
          this.#review();
        },
      },
      {
        label: "Rematch",
        run: () => {
          this.#runCommand("rematch");
        },
      },
      {
        label: "Menu",
        run: () => {
          screens.backToStart();
        },
      },
    ]);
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
      });
    }
  }

  handle(input: Input): void {
    const controls = this.#controls;
    const key = keyOf(input);
    if (this.#page) {
      this.#page.handle(input);
    } else if (key === "escape") {
      this.#escape();
    } else if (controls.handOver || controls.isLastLook) {
      this.#handOver(key);
    } else if (!this.#handleTyping(input)) {
      if (controls.scene.outcome) this.#handleAtEnd(input);
      else this.#point(input);
    }
  }

  /** A held Enter must not run on into the other player's secrets. */
  #handOver(key: string | undefined): void {
    const controls = this.#controls;
    const isRepeat = performance.now() - this.#enteredAt < REPEAT_MS;
    if (key === "enter") this.#enteredAt = performance.now();
    const goesOn = controls.handOver
      ? key === " " || (key === "enter" && !isRepeat)
      : key === "enter";
    if (goesOn) controls.continueHandOver();
  }

  /** Takes shortcuts, typed characters and the Enter that ends a line. False for any other input. */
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
      this.#runCommand(word);
      return true;
    }
    const { shortcut } = this.#controls.scene.view;
    if (key !== GAME_SHORTCUT || !shortcut) return false;
    this.#controls.act({ type: "typed", text: shortcut.typed });
    return true;
  }

  #enterLine(text: string): void {
    const { turn, outcome, connection } = this.#controls.scene;
    const word = connection ? wordApartOf(text, turn) : wordOf(text, turn);
    if (word) this.#runCommand(word);
    else if (outcome && /^review$/i.test(text.trim())) this.#review();
    else if (outcome && /^menu$/i.test(text.trim())) this.#screens.backToStart();
    else this.#controls.act({ type: "typed", text });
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
    else this.#screens.back();
  }

  #runCommand(word: Word): void {
    const controls = this.#controls;
    const { scene } = controls;
    switch (word) {
      case "quit":
        this.#screens.quit();
        break;
      case "help":
        this.#show(helpOn(scene, this.#capabilities !== undefined && canPaint(this.#capabilities)));
        break;
      case "history": {
        const lines = scene.log.map(
          (entry, ply) => `${moveNumber(scene.view, ply)} ${tellMove(scene, entry)}`,
        );
        this.#show(lines.length > 0 ? lines : ["No moves yet."]);
        break;
      }
      case "flip":
        controls.flip();
        break;
      case "hint":
        void controls.askForHint();
        break;
      case "moves":
        if (scene.turn) this.#show([listLegalMoves(scene.turn)]);
        else controls.say("That is for when it is your turn.");
        break;
      default:
        controls.act({ type: word });
    }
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
    this.#screens.redraw();
  }
}
