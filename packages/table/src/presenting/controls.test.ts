import { battleship } from "@games/battleship";
import { checkers, othello, ticTacToe } from "@games/grid";
import { chess } from "@games/grid/chess";
import { expect, test } from "vitest";
import { Form, tellLastTurns, tellOffers } from "../index.js";
import { DoubleTapGuard, offerToAnswer } from "../internal.js";
import { sit } from "../table.test-support.js";

const at = (row, column) => ({ grid: 0, row, column });

function shownCells(controls, isWanted) {
  const marked = controls.marker();
  return controls.scene.view.grids[0].cells.flatMap((line, row) =>
    line.flatMap((cell, column) =>
      isWanted(marked(cell, at(row, column))) ? `${row},${column}` : [],
    ),
  );
}

function handOver(controls) {
  controls.continueHandOver();
  controls.continueHandOver();
}

test.each([1, 2])("at a shared screen, player %i resigns by name, whoever is to move", (seat) => {
  const { controls } = sit(ticTacToe);
  controls.type("resign");
  expect(controls.question.answers.map(({ label }) => label)).toEqual([
    "Player 1 resigns",
    "Player 2 resigns",
  ]);
  controls.answer(controls.question.answers[seat - 1]);
  expect(controls.scene.outcome).toEqual({ winner: 3 - seat, by: "resignation" });
});

test("an offer at a shared screen is declined by the other player", () => {
  const { controls } = sit(ticTacToe);
  controls.type("draw 1");
  controls.press({ type: "decline" });
  expect(tellOffers(controls.scene)).toBe("Player 2 declined the draw.");
});

test("a tap on Resign asks first, and so does leaving a game for a rematch", () => {
  const { controls } = sit(ticTacToe, { players: ["human", "easy"] });
  controls.type("b2");
  for (const type of ["resign", "rematch"]) {
    controls.press({ type });
    expect(controls.question).toBeDefined();
    controls.answer();
  }
  expect(controls.scene).toMatchObject({ outcome: undefined, log: [{ text: "b2" }] });
});

test("with secrets, only the other player can accept a draw, and a shot stays fired", () => {
  const { controls } = sit(battleship, { choices: { fleet: "2" } });
  for (const placement of ["A1h", "E5v"]) {
    controls.type(placement);
    handOver(controls);
  }
  expect(tellLastTurns(controls.scene)).toEqual([]);
  for (const line of ["draw", "draw", "draw 2", "J9", "undo", "draw"]) controls.type(line);
  expect([
    controls.scene.outcome,
    controls.scene.log.length,
    offerToAnswer(controls.scene),
  ]).toEqual([undefined, 3, undefined]);
  handOver(controls);
  controls.type("draw");
  expect(controls.scene.outcome).toEqual({ winner: 0, by: "agreement" });
});

test("nothing is played on an earlier position", async () => {
  const { controls, type } = sit(ticTacToe);
  type("a1", "b2");
  await controls.lookBack(1);
  expect(controls.earlier.scene.view.grids[0].cells[1][1].piece).toBeUndefined();
  controls.picker.pointAt(at(2, 2));
  controls.pick();
  expect([controls.scene.log.length, controls.earlier]).toEqual([2, undefined]);
});

test("an earlier position faces the way that the board does", async () => {
  const { controls, type } = sit(chess);
  type("e4", "e5");
  controls.flip();
  await controls.lookBack(0);
  expect(controls.earlier.scene.view.grids[0].rowLabels[0]).toBe("1");
});

test("Othello shows its legal moves, and checkers the pieces that can move", () => {
  expect(shownCells(sit(othello).controls, ({ legal }) => legal)).toEqual([
    "2,3",
    "3,2",
    "4,5",
    "5,4",
  ]);
  expect(shownCells(sit(checkers).controls, ({ legal }) => legal)).toEqual([
    "5,0",
    "5,2",
    "5,4",
    "5,6",
  ]);
});

test("between two jumps a piece stands where it has got to", () => {
  const { controls } = sit(checkers, { choices: { position: "W:W22:B11,18" } });
  for (const cell of [at(5, 2), at(3, 4)]) {
    controls.picker.pointAt(cell);
    controls.pick();
  }
  expect(shownCells(controls, ({ piece }) => piece?.colour === "white")).toEqual(["3,4"]);
});

test("a king that is dropped on its rook is told why it cannot castle", () => {
  const { controls } = sit(chess, { choices: { fen: "4kr2/8/8/8/8/8/8/4K2R w K - 0 1" } });
  controls.picker.pointAt(at(7, 4));
  controls.picker.grab();
  controls.picker.pointAt(at(7, 7));
  controls.picker.drop();
  controls.pick();
  expect(controls.notice.text).toMatch("you cannot castle while f1 is attacked");
});

test("a second tap counts only if it is later, elsewhere or on the same screen", () => {
  const second = (x, screen, ms) => {
    const guard = new DoubleTapGuard(10);
    guard.admits({ x: 0, y: 0 }, "first", 0);
    return guard.admits({ x, y: 0 }, screen, ms);
  };
  expect(second(5, "next", 200)).toBe(false);
  expect(second(5, "next", 500)).toBe(true);
  expect(second(50, "next", 200)).toBe(true);
  expect(second(5, "first", 200)).toBe(true);
});

test("a form asks for a colour, which follows the start position, or draws one", () => {
  const form = new Form(chess, { isOnScreen: true });
  form.restore({ Fen: "4k3/8/8/8/8/8/8/4K2R b - - 0 1", "Who starts": "random" });
  expect(form.starter.shownAs).toEqual({ you: "Black", "your opponent": "White" });
  const firstPlayers = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => form.setUp(seed).players[0]);
  expect(new Set(firstPlayers)).toEqual(new Set(["human", "medium"]));
});

test("a form does not let three in a line win on a large board, unless that is asked for", () => {
  const form = new Form(ticTacToe, { isOnScreen: true });
  form.restore({ Rows: "15", Columns: "15" });
  expect(form.choices["in-a-row"]).toBe("5");
  form.restore({ "In a row": "3" });
  expect(form.choices["in-a-row"]).toBe("3");
});
