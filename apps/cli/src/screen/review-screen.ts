import type { Match } from "@games/core";
import { Picker, type Review } from "@games/table";
import { typedFormOf, wordOf } from "@games/table/internal";
import { drawMessages, type DrawnScene } from "../board/draw-scene.js";
import { WARNING, type Canvas } from "../terminal/canvas.js";
import { keyOf, type Input } from "../terminal/input.js";
import type { ScreenStack, Screen } from "../terminal/screen.js";
import { drawReview } from "./draw-review.js";
import { openPage } from "./page.js";
import { followMouse } from "./pointing.js";
import { Prompt } from "./prompt.js";
import { ALL_MOVES_HEADING, reviewHelp } from "./review-help.js";

/** What the screen needs of whoever opened the review. */
export interface ReviewSession {
  readonly review: Review;
  /** Remarks on the file that the game came from. */
  readonly notes: readonly string[];
  playOn(match: Match): void;
  leave(): Promise<void>;
}

export class ReviewScreen implements Screen {
  readonly #session: ReviewSession;
  readonly #review: Review;
  readonly #screens: ScreenStack;
  readonly #picker = new Picker();
  readonly #prompt = new Prompt();
  #drawn: DrawnScene | undefined;
  #warning: string | undefined;

  /** By their keys. Each may return a warning. */
  readonly #commands: Partial<Record<string, () => string | undefined>> = {
    up: () =>
      this.#review.goToMistake("previous") ? undefined : "No mistake is known before this.",
    down: () => (this.#review.goToMistake("next") ? undefined : "No mistake is known after this."),
    tab: () => (this.#review.showLine() ? undefined : "Only a marked move has a line to show."),
    "!": () => (this.#review.tryAgain() ? undefined : "No mistake is known."),
    ">": () => this.#playOn(),
  };

  constructor(session: ReviewSession, screens: ScreenStack) {
    this.#session = session;
    this.#review = session.review;
    this.#screens = screens;
    if (session.notes.length > 0) this.#warning = session.notes.join(" ");
    this.#offerMoves();
  }

  stop(): Promise<void> {
    this.#review.stop();
    return this.#session.leave();
  }

  draw(canvas: Canvas): void {
    const review = this.#review;
    const scene = review.scene();
    this.#drawn = drawReview(canvas, {
      review,
      scene,
      picker: this.#picker,
      goTo: (ply) => {
        this.#goTo(ply);
      },
      tryMove: (text) => {
        this.#tryMove(text);
      },
    });
    const { footer } = this.#drawn;
    if (this.#prompt.text !== "") this.#prompt.draw(canvas, footer, "Try:");
    else if (this.#warning === undefined) drawMessages(canvas, footer, review.caption(scene));
    else drawMessages(canvas, footer, [this.#warning], WARNING);
  }

  handle(input: Input): void {
    const prompt = this.#prompt;
    const key = keyOf(input) ?? "";
    if (input.kind !== "mouse" || input.action === "press") this.#warning = undefined;
    if (input.kind === "mouse") {
      if (followMouse(this.#picker, this.#drawn?.grids ?? [], input)) this.#pick();
    } else if (prompt.text === "" && this.#runCommand(key)) {
      this.#offerMoves();
    } else if (key === "escape") {
      prompt.take();
    } else if (key === "enter") {
      this.#enterLine(prompt.take());
    } else {
      prompt.handle(input);
    }
  }

  /** False for a key that is no command. */
  #runCommand(key: string): boolean {
    const review = this.#review;
    const command = this.#commands[key];
    if (command) this.#warning = command();
    else if (key === "right" || key === "enter" || key === " ") review.stepForward();
    else if (key === "left") review.stepBack();
    else if (key === "home") review.goTo(0);
    else if (key === "end") review.goTo(Infinity);
    else if (key === "=") review.showsMoveScores = !review.showsMoveScores;
    else if (key === "?" || key === "help") this.#showPage(reviewHelp(this.#review.scoreKey));
    else if (key === "escape" && review.isShowingLine) review.goTo(review.ply);
    else if (key === "escape") this.#screens.back();
    else return false;
    return true;
  }

  #goTo(ply: number): void {
    this.#review.goTo(ply);
    this.#offerMoves();
  }

  /** The arrow keys step through the game here, so the cursor is hidden until the mouse moves. */
  #offerMoves(): void {
    const { turn, view } = this.#review.scene();
    this.#picker.offer(turn?.gestures ?? [], view.grids);
    this.#picker.cursor = undefined;
  }

  #pick(): void {
    const picked = this.#picker.pick();
    const { turn } = this.#review.scene();
    if (typeof picked !== "string") this.#tryMove(typedFormOf(turn, picked.move));
  }

  #tryMove(text: string): void {
    this.#warning = this.#review.tryMove(text);
    this.#offerMoves();
  }

  #enterLine(text: string): void {
    const word = wordOf(text, this.#review.scene().turn);
    if (word === "quit") {
      this.#screens.quit();
    } else if (word === "help") {
      this.#showPage(reviewHelp(this.#review.scoreKey));
    } else if (word === "undo") {
      this.#screens.send({ kind: "key", key: "left" });
    } else if (word === "moves") {
      this.#showMoveScores();
    } else if (word === "flip") {
      this.#review.isFlipped = !this.#review.isFlipped;
      this.#offerMoves();
    } else {
      this.#tryMove(text);
    }
  }

  #playOn(): string | undefined {
    const match = this.#review.playOn();
    if (typeof match === "string") return match;
    this.#session.playOn(match);
    return undefined;
  }

  #showMoveScores(): void {
    const lines = this.#review.moveScores?.map(
      ({ text, short, words }) => `  ${text.padEnd(10)}${short.padStart(5)}  ${words}`,
    );
    if (lines) this.#showPage([ALL_MOVES_HEADING, ...lines]);
    else this.#warning = "The moves' scores are hidden, or not found yet.";
  }

  #showPage(lines: readonly string[]): void {
    openPage(this.#screens, "Review", lines);
  }
}
