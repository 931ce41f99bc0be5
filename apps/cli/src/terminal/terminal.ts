/** The full screen itself: entering it, drawing frames, and leaving it as it was found. */
import { holdStderr, releaseStderr } from "../io/output.js";
import { suspend } from "../io/time.js";
import { Canvas } from "./canvas.js";
import type { Capabilities } from "./capabilities.js";
import { keyOf, parseInput, type Input } from "./input.js";
import type { ScreenStack, Screen } from "./screen.js";

// Reports of the mouse's buttons and movements, in their SGR form.
const MOUSE_ON = "\x1b[?1000h\x1b[?1003h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1006l\x1b[?1003l\x1b[?1000l";
// The alternate screen, no cursor and no wrapping.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = `${MOUSE_OFF}\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l`;
/** For a terminal that reports a size of 0. */
const USUAL_SIZE = { width: 80, height: 24 };
const SMALLEST = { width: 40, height: 14 };
/** An Escape byte is the Esc key, unless the rest of a sequence follows within this time. */
const ESCAPE_MS = 50;
/** How long to wait for the rest of a longer sequence, which a slow connection may have split. */
const SEQUENCE_MS = 1000;

class Terminal implements ScreenStack {
  readonly #capabilities: () => Capabilities;
  readonly #stack: Screen[] = [];
  readonly #stopping: Promise<void>[] = [];
  /** The frame that is on the screen. */
  #shown: Canvas | undefined;
  /** The latest frame, shown or not. Undefined once something has changed. */
  #frame: Canvas | undefined;
  #isPaintDue = false;
  #mouse = MOUSE_OFF;
  #unfinished = "";
  #waitingForRest: NodeJS.Timeout | undefined;
  /** Undefined once the run has ended. */
  #settle: ((failure?: { error: unknown }) => void) | undefined;

  constructor(capabilities: () => Capabilities) {
    this.#capabilities = capabilities;
  }

  async run(start: (screens: ScreenStack) => void): Promise<void> {
    const { stdin, stdout } = process;
    const ended = new Promise<{ error: unknown } | undefined>((resolve) => {
      this.#settle = resolve;
    });
    const onEnd = (): void => {
      this.quit();
    };
    start(this);
    process.prependListener("exit", this.#leave);
    stdout.on("resize", this.#repaint);
    stdin.setEncoding("utf8").on("data", this.#onData).on("end", onEnd).resume();
    this.#enter();

    const failure = await ended;
    clearTimeout(this.#waitingForRest);
    stdin.off("data", this.#onData).off("end", onEnd).pause();
    stdout.off("resize", this.#repaint);
    process.off("exit", this.#leave);
    this.#leave();
    this.#closeDownTo(0);
    await Promise.all(this.#stopping);
    if (failure) throw failure.error;
  }

  /**
   * Asks for a new frame. Many calls in a row, such as one for each pasted character, paint only
   * once.
   */
  redraw(): void {
    this.#frame = undefined;
    if (this.#isPaintDue) return;
    this.#isPaintDue = true;
    setImmediate(() => {
      this.#isPaintDue = false;
      this.#paint();
    });
  }

  open(screen: Screen): void {
    this.#stack.push(screen);
    // The program may have quit while this screen was loading, and then it must be stopped at once.
    if (!this.#settle) this.#closeDownTo(0);
    this.redraw();
  }

  back(): void {
    this.#goBackTo(this.#stack.length - 1);
  }

  backToStart(): void {
    this.#goBackTo(1);
  }

  quit(): void {
    this.#end(undefined);
  }

  fail(error: unknown): void {
    this.#end({ error });
  }

  #end(failure: { error: unknown } | undefined): void {
    this.#settle?.(failure);
    this.#settle = undefined;
  }

  #goBackTo(count: number): void {
    this.#closeDownTo(count);
    const top = this.#stack.at(-1);
    if (top) top.uncover?.();
    else this.quit();
    this.redraw();
  }

  #closeDownTo(count: number): void {
    for (const screen of this.#stack.splice(count).reverse()) {
      this.#stopping.push(Promise.resolve(screen.stop?.()));
    }
  }

  /**
   * Runs `work`, and ends the run cleanly if it throws. After the run has ended, it does nothing.
   */
  #guarded(work: () => void): void {
    try {
      if (this.#settle) work();
    } catch (error) {
      this.fail(error);
    }
  }

  #latestFrame(): Canvas {
    if (this.#frame) return this.#frame;
    const { columns, rows } = process.stdout;
    const width = columns || USUAL_SIZE.width;
    const height = rows || USUAL_SIZE.height;
    const canvas = new Canvas(width, height, this.#capabilities());
    const fits = canvas.width >= SMALLEST.width && canvas.height >= SMALLEST.height;
    if (fits) this.#stack.at(-1)?.draw(canvas);
    else canvas.put(0, 0, `Enlarge to ${SMALLEST.width} x ${SMALLEST.height}`);
    this.#frame = canvas;
    return canvas;
  }

  #paint(): void {
    this.#guarded(() => {
      const frame = this.#latestFrame();
      const mouse = this.#stack.at(-1)?.ignoresMouse ? MOUSE_OFF : MOUSE_ON;
      const isMouseSet = this.#shown !== undefined && mouse === this.#mouse;
      const changes = (isMouseSet ? "" : mouse) + frame.changesSince(this.#shown);
      this.#mouse = mouse;
      if (changes !== "") process.stdout.write(changes);
      this.#shown = frame;
    });
  }

  readonly #repaint = (): void => {
    this.#shown = undefined;
    this.#frame = undefined;
    this.#paint();
  };

  #enter(): void {
    holdStderr();
    process.stdin.setRawMode(true);
    process.stdout.write(ENTER);
    this.#repaint();
  }

  readonly #leave = (): void => {
    process.stdout.write(LEAVE);
    process.stdin.setRawMode(false);
    releaseStderr();
  };

  readonly #onData = (chunk: string): void => {
    clearTimeout(this.#waitingForRest);
    const { inputs, rest } = parseInput(this.#unfinished + chunk);
    this.#unfinished = rest;
    const isEscape = rest === "\x1b";
    const giveUp = (): void => {
      this.#unfinished = "";
      if (isEscape) this.send({ kind: "key", key: "escape" });
    };
    if (rest !== "") this.#waitingForRest = setTimeout(giveUp, isEscape ? ESCAPE_MS : SEQUENCE_MS);
    // Of a run of mouse movements only the last matters.
    const isMove = (input?: Input): boolean => input?.kind === "mouse" && input.action === "move";
    inputs.forEach((input, at) => {
      if (!isMove(input) || !isMove(inputs[at + 1])) this.send(input);
    });
  };

  send(input: Input): void {
    this.#guarded(() => {
      const key = keyOf(input);
      if (key === "interrupt") this.quit();
      else if (key === "suspend") this.#suspend();
      else this.#dispatch(input);
      this.redraw();
    });
  }

  #dispatch(input: Input): void {
    // Earlier input may have changed the layout since the last paint, so the latest frame is asked.
    const hotspot = input.kind === "mouse" && this.#latestFrame().hotspotAt(input.x, input.y);
    if (!hotspot) {
      this.#stack.at(-1)?.handle(input);
      return;
    }
    if (input.action === "move" || input.action === "press") hotspot.hover?.();
    if (input.action !== "press") return;
    if (typeof hotspot.click === "function") hotspot.click();
    else this.send(hotspot.click);
  }

  #suspend(): void {
    if (process.platform === "win32") return;
    this.#leave();
    suspend(0);
    this.#enter();
  }
}

/** `start` opens the first screens. It resolves when the last one closes, or at Ctrl-C. */
export function runScreens(
  capabilities: () => Capabilities,
  start: (screens: ScreenStack) => void,
): Promise<void> {
  return new Terminal(capabilities).run(start);
}
