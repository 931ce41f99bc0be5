import type { Canvas } from "./canvas.js";
import type { Input } from "./input.js";

/**
 * One page of the program. Screens lie on a stack, and only the top one is drawn and gets input.
 */
export interface Screen {
  /** True to leave the mouse to the terminal, which can then select text. */
  readonly ignoresMouse?: boolean;
  draw(canvas: Canvas): void;
  /** Gets every input, except mouse events over a hotspot of the canvas. */
  handle(input: Input): void;
  /** Called when the screen above it has closed. */
  uncover?(): void;
  /** Called once, however the screen ends. The program waits for it before it ends. */
  stop?(): void | Promise<void>;
}

/** What a screen may ask of the terminal. After an input there is no need to call `redraw`. */
export interface ScreenStack {
  redraw(): void;
  /** Puts a screen on top. */
  open(screen: Screen): void;
  /** Closes the top screen. */
  back(): void;
  /** Closes every screen but the bottom one. */
  backToStart(): void;
  /** Gives an input to the top screen, as if it had just been typed. */
  send(input: Input): void;
  quit(): void;
  fail(error: unknown): void;
}
