import { Match, playMatch } from "@games/core";
import { Chess, DEFAULT_POSITION } from "chess.js";
import { expect, test } from "vitest";
import { chess, ChessGame } from "./index.js";
import { writePgn } from "./pgn.js";
import { ChessPosition } from "./position.js";

test("a timed, resigned game has its date, clocks and ending", () => {
  const match = Match.start(chess, { seed: 1 });
  for (const move of ["e4", "e5", "Qh5"]) match.play(move);
  match.end({ winner: 1, by: "resignation" });
  const clock = { initialMs: 3_600_000, incrementMs: 3000, leftMs: [3_602_500, 3_599_000, 61_000] };
  const record = { ...match.record, started: "2026-03-14", clock };
  expect(chess.exportGame(match.game, ["Ann", "Bob"], record)).toBe(`[Event "?"]
[Site "?"]
[Date "2026.03.14"]
[Round "?"]
[White "Ann"]
[Black "Bob"]
[Result "1-0"]
[Termination "normal"]
[TimeControl "3600+3"]

1. e4 {[%clk 1:00:02]} 1... e5 {[%clk 0:59:59]} 2. Qh5 {[%clk 0:01:01]}
{Black resigns.} 1-0

`);
});

test("where Black starts, Black is player 1", () => {
  const fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 7";
  const match = Match.start(chess, { seed: 1, choices: { fen } });
  match.play("Kd8");
  match.end({ winner: 1, by: "time" });
  expect(chess.exportGame(match.game, ["Ann", "Bob"], match.record)).toContain(
    `[Black "Ann"]\n[Result "0-1"]\n[FEN "${fen}"]\n[SetUp "1"]\n[Termination "time forfeit"]\n\n` +
      "7... Kd8 {White loses on time.} 0-1\n\n",
  );
});

test("a whole game keeps under 80 columns, and reads back", async () => {
  const match = Match.start(chess, { seed: 2 });
  await playMatch(match, ["easy", "medium"]);
  const pgn = match.game.pgn();
  const board = new Chess();
  board.loadPgn(pgn);
  expect(board.history()).toEqual(match.record.moves);
  expect(Math.max(...pgn.split("\n").map((line) => line.length))).toBeLessThan(80);
});

test("a game of 20,000 plies does not overflow the stack", () => {
  const [move] = new Chess().moves({ verbose: true });
  let position = new ChessPosition(DEFAULT_POSITION);
  for (let ply = 0; ply < 20_000; ply++) {
    position = new ChessPosition(move.after, 1, position, move);
  }
  expect(writePgn(position, ["?", "?"]).split(move.san)).toHaveLength(20_001);
});

test("a game without moves is a result alone", () => {
  expect(new ChessGame().pgn()).toMatch(/\[Result "\*"\]\n\n\*\n\n$/);
});
