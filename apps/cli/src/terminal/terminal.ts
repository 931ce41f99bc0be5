/** The full screen itself: entering it, drawing frames, and leaving it as it was found. */
import { suspend } from "../io/time.js";
import { Canvas, type Capabilities } from "./canvas.js";
import { parseInput, type Input } from "./input.js";

export interface DisplayFlags {
  readonly plain?: true;
  readonly ascii?: true;
}

export interface Screen {
  draw(canvas: Canvas): void;
  handle(input: Input): void;
  /** Called once, however the screen ends. */
  stop?(): void;
}

/** What a screen may ask of the terminal. A frame follows every input without being asked for. */
export interface Host {
  redraw(): void;
  close(): void;
  fail(error: unknown): void;
}

// The alternate screen, no cursor, no wrapping, and mouse reports in their SGR form.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1003h\x1b[?1006h";
const LEAVE = "\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l";
const SMALLEST = { width: 40, height: 14 };
/** A lone Escape byte is the key, unless the rest of a sequence follows this soon. */
const ESCAPE_MS = 50;

export function hasFullScreen({ plain }: DisplayFlags): boolean {
  return !plain && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
}

function capabilitiesOf({ ascii }: DisplayFlags): Capabilities {
  const { NO_COLOR, LC_ALL, LC_CTYPE, LANG } = process.env;
  const locale = [LC_ALL, LC_CTYPE, LANG].find(Boolean);
  return { colour: !NO_COLOR, unicode: !ascii && (locale === undefined || /utf-?8/i.test(locale)) };
}

/** Resolves when the screen closes itself, or at Ctrl-C. */
export async function runScreen(
  flags: DisplayFlags,
  create: (host: Host) => Screen,
): Promise<void> {
  const { stdin, stdout } = process;
  const capabilities = capabilitiesOf(flags);
  let shown: string[] = [];
  let pending = "";
  let timer: NodeJS.Timeout | undefined;
  let settle: (outcome: { error: unknown } | undefined) => void = () => undefined;
  const ended = new Promise<{ error: unknown } | undefined>((resolve) => (settle = resolve));
  let open = true;

  function end(outcome?: { error: unknown }): void {
    open = false;
    settle(outcome);
  }

  function guarded(work: () => void): void {
    try {
      if (open) work();
    } catch (error) {
      end({ error });
    }
  }

  function paint(): void {
    const canvas = new Canvas(stdout.columns || 80, stdout.rows || 24, capabilities);
    if (canvas.width >= SMALLEST.width && canvas.height >= SMALLEST.height) screen.draw(canvas);
    else canvas.put(0, 0, `Enlarge to ${SMALLEST.width} x ${SMALLEST.height}`);
    const lines = canvas.lines();
    stdout.write(
      lines.map((line, y) => (line === shown[y] ? "" : `\x1b[${y + 1}H${line}`)).join(""),
    );
    shown = lines;
  }

  function repaint(): void {
    shown = [];
    guarded(paint);
  }

  function enter(): void {
    stdin.setRawMode(true);
    stdout.write(ENTER);
    repaint();
  }

  function leave(): void {
    stdout.write(LEAVE);
    stdin.setRawMode(false);
  }

  function dispatch(input: Input): void {
    const key = input.kind === "key" ? input.key : undefined;
    if (key === "interrupt") end();
    else if (key !== "suspend") screen.handle(input);
    else if (process.platform !== "win32") {
      leave();
      suspend(0);
      enter();
    }
  }

  function onData(chunk: string, complete = false): void {
    clearTimeout(timer);
    const { inputs, rest } = parseInput(pending + chunk, complete);
    pending = rest;
    if (rest !== "") timer = setTimeout(onData, ESCAPE_MS, "", true);
    for (const input of inputs) {
      guarded(() => {
        dispatch(input);
      });
      // Typing ahead and clicking both act on the layout of the latest frame.
      guarded(paint);
    }
  }

  const onEnd = (): void => {
    end();
  };
  const screen = create({
    redraw: () => {
      guarded(paint);
    },
    close: onEnd,
    fail: (error) => {
      end({ error });
    },
  });
  process.prependListener("exit", leave);
  stdout.on("resize", repaint);
  stdin.setEncoding("utf8").on("data", onData).on("end", onEnd).resume();
  enter();

  const outcome = await ended;
  clearTimeout(timer);
  screen.stop?.();
  stdin.off("data", onData).off("end", onEnd).pause();
  stdout.off("resize", repaint);
  process.off("exit", leave);
  leave();
  if (outcome) throw outcome.error;
}
