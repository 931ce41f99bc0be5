import { spawn } from "@lydell/node-pty";
import { GAMES } from "../paths.js";
import { ENV, percentile, race, report, SCRATCH, timeProcess } from "./measure.js";

/** From starting the process in a pseudo-terminal to its first whole frame. */
function timeFirstBoard(game: string): Promise<number> {
  const start = performance.now();
  const terminal = spawn(process.execPath, [GAMES, "play", game], {
    name: "xterm-256color",
    cols: 80,
    rows: 24,
    env: { ...ENV, GAMES_HOME: SCRATCH },
  });
  return new Promise((resolve, reject) => {
    let output = "";
    let ms: number | undefined;
    terminal.onData((data) => {
      output += data;
      // The row of keys is drawn last, and ends in "Esc back".
      if (ms !== undefined || !output.includes("back")) return;
      ms = performance.now() - start;
      terminal.write("\x03");
    });
    terminal.onExit(() => {
      if (ms === undefined) reject(new Error(`no board came up: ${output}`));
      else resolve(ms);
    });
  });
}

export async function benchStartUp(): Promise<void> {
  const { bare, help } = race(31, {
    bare: () => timeProcess([process.execPath, "-e", ""]),
    help: () => timeProcess([process.execPath, GAMES, "--help"]),
  });
  report(
    "games --help",
    `${help.toFixed(0)} ms: ${(help / bare).toFixed(2)} × bare node (${bare.toFixed(0)} ms)`,
  );
  for (const game of ["connect-four", "battleship", "chess"]) {
    const times: number[] = [];
    while (times.length < 9) times.push(await timeFirstBoard(game));
    const ms = percentile(times, 0.5);
    report(`first board of ${game}`, `${ms.toFixed(0)} ms: ${(ms / bare).toFixed(1)} × bare node`);
  }
}
