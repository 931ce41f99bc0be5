import { expect, test } from "vitest";
import { Engine } from "../../../packages/grid/dist/chess/engine.js";
import { ChessGame } from "@games/grid/chess";
import { GAMES } from "../paths.js";
import { casePath, readCase, run } from "./run.test-support.js";

const MOST_LINES = 5e6;

/** The file also has positions of Chess960, whose rights to castle `ChessGame` refuses. */
function isOrdinary(fen) {
  try {
    return /^\S+ [wb] (-|K?Q?k?q?) /.test(fen) && Boolean(new ChessGame({ fen }));
  } catch {
    return false;
  }
}

test("chess/tricky.perft", () => {
  const engine = new Engine();
  const positions = readCase("chess", "tricky.perft").split(/^epd /m).slice(1);
  const ordinary = positions.filter((text) => isOrdinary(text.split(/\r?\n/)[0]));
  for (const text of ordinary) {
    const [fen] = text.split(/\r?\n/);
    engine.setUp(fen);
    for (const [, depth, lines] of text.matchAll(/^perft (\d+) (\d+)/gm)) {
      if (lines <= MOST_LINES) {
        expect(engine.perft(Number(depth)), `${fen}, depth ${depth}`).toBe(Number(lines));
      }
    }
  }
  expect(ordinary.length).toBeGreaterThan(positions.length / 2);
});

test("othello/fforum-1-19.obf", () => {
  const lines = readCase("othello", "fforum-1-19.obf").trim().split(/\r?\n/);
  const stdout = lines
    .map((line) => `${line.slice(0, 66)} ${Number(/:([-+]\d+)/.exec(line)[1])}\n`)
    .join("");
  expect(run(GAMES, ["solve", "othello", casePath("othello", "fforum-1-19.obf")])).toMatchObject({
    status: 0,
    stdout,
  });
});

test("every move of othello/fforum-20-39.obf's third position", () => {
  const line = readCase("othello", "fforum-20-39.obf").split(/\r?\n/)[2];
  const expected = [...line.matchAll(/([A-H]\d):([-+]\d+)/g)].map(
    ([, cell, lead]) => `${cell.toLowerCase()} ${Number(lead)}`,
  );
  const { moves } = JSON.parse(
    run(GAMES, ["analyse", "othello", "--position", line, "--json"]).stdout,
  );
  expect(moves.map(({ text, score }) => `${text} ${score}`).sort()).toEqual(expected.sort());
});
