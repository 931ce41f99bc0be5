import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished, vi } from "vitest";
import { GAMES, scratch } from "./games.test-support.js";

export const [ESC, UP, DOWN, RIGHT, LEFT, ENTER, CTRL_C] = [
  "\x1b",
  "\x1b[A",
  "\x1b[B",
  "\x1b[C",
  "\x1b[D",
  "\r",
  "\x03",
];

/** The built program in a real pseudo-terminal, with an emulator to read its screen. */
export function openTerminal(args, { home = scratch(), env = {} } = {}) {
  const size = { cols: 80, rows: 24 };
  const emulator = new xterm.Terminal({ ...size, allowProposedApi: true });
  const words = Array.isArray(args) ? args : args.split(" ").filter(Boolean);
  const child = spawn(process.execPath, [GAMES, ...words], {
    ...size,
    name: env.TERM ?? "xterm",
    cwd: home,
    env: {
      ...process.env,
      LC_ALL: "C.UTF-8",
      NO_COLOR: "",
      COLORTERM: "",
      TERM_PROGRAM: "",
      GAMES_HOME: home,
      ...env,
    },
  });
  let output = "";
  let status;
  child.onData((data) => {
    output += data;
    emulator.write(data);
  });
  child.onExit(({ exitCode }) => (status = exitCode));
  onTestFinished(() => void (status === undefined && child.kill("SIGKILL")));

  const lines = () =>
    Array.from({ length: emulator.buffer.active.length }, (_, y) =>
      emulator.buffer.active.getLine(y).translateToString(true).trimEnd(),
    );
  const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });
  return {
    home,
    output: () => output,
    screen: () => lines().join("\n"),
    type: (...keys) => child.write(keys.join("")),
    click: (x, y) => child.write(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`),
    drag: ([x, y], [toX, toY]) =>
      child.write(
        `\x1b[<0;${x + 1};${y + 1}M\x1b[<32;${toX + 1};${toY + 1}M\x1b[<0;${toX + 1};${toY + 1}m`,
      ),
    /** The column and row where this text first starts. */
    find(text) {
      const y = lines().findIndex((line) => line.includes(text));
      expect(y, `${text} is on the screen`).not.toBe(-1);
      return [lines()[y].indexOf(text), y];
    },
    /** The number of the colour behind a character. */
    backgroundAt: (x, y) => emulator.buffer.active.getLine(y).getCell(x).getBgColor(),
    kill: (signal) => child.kill(signal),
    resize(cols, rows) {
      emulator.resize(cols, rows);
      child.resize(cols, rows);
    },
    sees: (pattern) => until(() => expect(lines().join("\n")).toMatch(pattern)),
    async exit() {
      await until(() => expect(status).toBeDefined());
      await new Promise((resolve) => emulator.write("", resolve));
      return status;
    },
    isRestored: () =>
      emulator.buffer.active.type === "normal" &&
      emulator.modes.mouseTrackingMode === "none" &&
      emulator.modes.wraparoundMode &&
      output.lastIndexOf("\x1b[?25h") > output.lastIndexOf("\x1b[?25l"),
  };
}
