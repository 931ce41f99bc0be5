import { battleship } from "@games/battleship";
import { checkers, connectFour } from "@games/grid";
import { chess } from "@games/grid/chess";
import { expect, test } from "vitest";
import { Picker } from "../index.js";
import { layTable } from "../table.test-support.js";

const at = (row, column, grid = 0) => ({ grid, row, column });

function pickerFor(definition, choices) {
  const { view, turn } = layTable(definition, { choices }).table.snapshot(1);
  const picker = new Picker();
  picker.offer(turn.gestures, view.grids);
  const click = (cell) => (picker.pointAt(cell), picker.pick());
  return { picker, click, grids: view.grids };
}

test("the cursor starts in the centre, and falls to where a disc would land", () => {
  const { picker, click } = pickerFor(connectFour);
  expect(picker.cursor).toEqual(at(5, 3));
  expect([click(at(0, 6)).move, picker.cursor]).toEqual(["6r", at(5, 6)]);
});

test("a jump is picked square by square, with only the next square marked", () => {
  const { picker, click } = pickerFor(checkers, { position: "W:W22:B11,18" });
  expect([click(at(0, 0)), click(at(5, 2))]).toEqual(["nothing", "partial"]);
  const marksOf = picker.marks();
  expect(marksOf(at(5, 2)).picked).toBe(true);
  expect(marksOf(at(3, 4)).legal).toBe(true);
  expect(marksOf(at(1, 6)).legal).toBe(false);
  expect([click(at(3, 4)), click(at(1, 6)).move]).toEqual(["partial", "22x15x8"]);
});

test("picking another piece starts again from it, and picking the same one drops it", () => {
  const { picker, click } = pickerFor(checkers);
  const isPicked = (cell) => picker.marks()(cell).picked;
  click(at(2, 1));
  click(at(2, 3));
  expect(isPicked(at(2, 1))).toBe(false);
  expect(isPicked(at(2, 3))).toBe(true);
  click(at(2, 3));
  expect(isPicked(at(2, 3))).toBe(false);
});

test("a variant turns a ship, and a suggestion is one pick away", () => {
  const { picker, click } = pickerFor(battleship, { fleet: "3" });
  expect(click(at(0, 0)).move).toBe("A1h");
  picker.nextVariant();
  expect(click(at(0, 0)).move).toBe("A1v");
  picker.suggest("C5h");
  expect(picker.pick().move).toBe("C5h");
});

test("the cursor crosses to the next grid, and stops at the outer edges", () => {
  const { picker, grids } = pickerFor(battleship);
  picker.pointAt(at(0, 9));
  picker.step(grids, 0, 1);
  picker.step(grids, -1, 0);
  expect(picker.cursor).toEqual(at(0, 0, 1));
});

const PROMOTING = { fen: "6k1/1P6/8/8/8/8/8/4K2R w K - 0 1" };

test("a promotion asks on the board each time, and a pick beside the choices calls it off", () => {
  const { picker, click } = pickerFor(chess, PROMOTING);
  const promote = () => [click(at(1, 1)), click(at(0, 1)), picker.isAsking];
  expect(promote()).toEqual(["partial", "partial", true]);
  expect(picker.marks()(at(1, 1)).choice.variant).toBe("knight");
  expect(click(at(5, 5))).toBe("partial");
  expect(picker.isAsking).toBe(false);
  expect(picker.origin).toBeUndefined();
  promote();
  expect(click(at(1, 1)).move).toBe("b8=N");
  promote();
  expect(click(at(0, 1)).move).toBe("b8=Q+");
});

test.each([
  ["untouched", () => undefined],
  ["picked", ({ click }) => click(at(7, 4))],
  ["hinted at", ({ picker }) => picker.suggest("Kd2")],
])("a king that is %s can be dragged onto its rook", (_, before) => {
  const { picker, click } = pickerFor(chess, PROMOTING);
  before({ picker, click });
  picker.pointAt(at(7, 4));
  expect(picker.grab()).toBe(true);
  picker.pointAt(at(7, 7));
  expect(picker.drop()).toBe(true);
  expect(picker.pick().move).toBe("O-O");
});

test("a press picks a piece up, and a second press puts it down", () => {
  const { picker } = pickerFor(chess);
  picker.pointAt(at(6, 4));
  expect(picker.grab()).toBe(true);
  expect(picker.drop()).toBe(false);
  expect(picker.origin).toEqual(at(6, 4));
  expect(picker.grab()).toBe(true);
  expect(picker.drop()).toBe(true);
  expect(picker.pick()).toBe("partial");
  expect(picker.origin).toBeUndefined();
});
