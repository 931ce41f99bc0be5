import { battleship } from "@games/battleship";
import { ticTacToe } from "@games/grid";
import { chess } from "@games/grid/chess";
import { expect, test } from "vitest";
import { HotSeat } from "../index.js";
import { wordOf } from "../internal.js";
import { layTable } from "../table.test-support.js";

test("two people with secrets are shown their own only after a hand-over", () => {
  const seat = new HotSeat(layTable(battleship, { choices: { fleet: "2" } }).table);
  expect(seat.snapshot().viewer).toBeUndefined();
  expect([seat.passToMover(), seat.snapshot().viewer]).toEqual([undefined, 1]);
  seat.act({ type: "typed", text: "a1h" });
  expect([seat.passToMover(), seat.passToMover()]).toEqual([{ to: 2 }, undefined]);
  seat.act({ type: "typed", text: "a1h" });
  seat.passToMover();
  seat.act({ type: "typed", text: "j9" });
  expect(seat.passToMover()).toMatchObject({ to: 2, lastResult: { text: "J9", outcome: "miss" } });
});

test("the clock stands still during a hand-over", () => {
  const { table, time } = layTable(battleship, { clock: { initialMs: 9000, incrementMs: 0 } });
  const seat = new HotSeat(table);
  seat.act({ type: "typed", text: "random" });
  seat.passToMover();
  time.pass(60_000);
  seat.finishHandOver();
  time.pass(1000);
  expect(seat.snapshot().clocks.leftMs).toEqual([9000, 8000]);
});

test("one person keeps their own view and their own resignation while the computer thinks", () => {
  const seat = new HotSeat(layTable(ticTacToe, { players: ["easy", "human"] }).table);
  expect(seat.snapshot()).toMatchObject({ viewer: 2, mover: 1, turn: undefined });
  seat.act({ type: "resign" });
  expect(seat.snapshot().outcome).toEqual({ winner: 1, by: "resignation" });
});

test("between two people, a second draw is the other's answer", () => {
  const seat = new HotSeat(layTable(ticTacToe).table);
  seat.act({ type: "draw" });
  seat.act({ type: "draw" });
  expect(seat.snapshot().outcome).toEqual({ winner: 0, by: "agreement" });
});

test("somebody who only watches cannot resign", () => {
  const seat = new HotSeat(layTable(ticTacToe, { players: ["easy", "easy"] }).table);
  expect(seat.act({ type: "resign" }).refused).toBe("nothing-to-do");
});

test("on a flipped board, a gesture still points at its squares", () => {
  const seat = new HotSeat(layTable(chess).table);
  seat.flip();
  const { view, turn } = seat.snapshot();
  const [{ columnLabels, rowLabels, cells }] = view.grids;
  const { path } = turn.gestures.find(({ move }) => move === "Nf3");
  expect(path.map(({ row, column }) => columnLabels[column] + rowLabels[row])).toEqual([
    "g1",
    "f3",
  ]);
  expect([rowLabels[0], cells[0][1].text]).toEqual(["1", "N"]);
});

test("a legal move comes before a word of its name", () => {
  const turn = { legalMoves: ["d", "flip"], typedMoves: ["Draw", "flip"] };
  const words = ["draw", " FLIP", "resign", "q"].map((line) => wordOf(line, turn));
  expect(words).toEqual([undefined, undefined, "resign", "quit"]);
});

test("on a board that is turned round, a ship is previewed where it is pointed at", () => {
  const seat = new HotSeat(layTable(battleship, { players: ["human", "easy"] }).table);
  expect(seat.flip()).toBe(true);
  const { gestures } = seat.snapshot().turn;
  expect(gestures.length).toBeGreaterThan(0);
  for (const { path, covers } of gestures) expect(covers).toContainEqual(path[0]);
});
