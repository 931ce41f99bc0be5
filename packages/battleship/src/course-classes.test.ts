import { createRandom } from "@games/core";
import { describe, expect, test, vi } from "vitest";
import { Board, Descriptions, MapPrinter, Parser, Ship, ShipList } from "./index.js";

function listOf(...ships) {
  const list = new ShipList();
  for (const ship of ships) list.add(ship);
  return list;
}

describe("ShipList", () => {
  const ships = [0, 1, 2, 3, 4].map(
    (y) => new Ship({ name: y < 2 ? "Twin" : `No. ${y}`, length: 2, y }),
  );

  test("has two fields, and grows from a capacity of 2", () => {
    expect(Object.entries(new ShipList())).toEqual([
      ["shipCount", 0],
      ["list", [undefined, undefined]],
    ]);
    const list = listOf(...ships);
    expect([list.getShipCount(), [...list]]).toEqual([5, ships]);
  });

  test.each([-1, 5, 7, 0.5, NaN, "length"])("holds no ship at %s", (index) => {
    expect(listOf(...ships).getShip(index)).toBeNull();
  });

  test("finds the first ship on a cell, or with a name and length", () => {
    const list = listOf(...ships, new Ship({ length: 9, horizontal: false }));
    expect([list.containsShip(0, 3), list.containsShip(2, 3)]).toEqual([ships[3], null]);
    expect(
      [ships[1], new Ship({ name: "Twin", length: 3 })].map((ship) => list.getShipNumber(ship)),
    ).toEqual([0, -1]);
  });

  test("is all sunk when empty, or when every ship is", () => {
    const ship = new Ship();
    const list = listOf(ship);
    expect(new ShipList().allShipsSunk()).toBe(true);
    expect(list.allShipsSunk()).toBe(false);
    ship.hit(0, 0);
    expect(list.allShipsSunk()).toBe(true);
  });

  test("prints to the console unless given a writer", () => {
    const log = vi.spyOn(console, "log").mockImplementation(() => undefined);
    listOf(ships[2]).print();
    expect(log.mock.calls).toEqual([["0: No. 2 (2) at A3 across"]]);
    log.mockRestore();
  });
});

test("a ship hit twice in one cell is hit once", () => {
  const ship = new Ship({ length: 2, x: 3, y: 4, horizontal: false });
  expect(ship.hit(3, 4)).toBe(true);
  expect(ship.hit(3, 4)).toBe(true);
  expect(ship.hit(4, 4)).toBe(false);
  expect(ship.isSunk()).toBe(false);
  ship.hit(3, 5);
  expect(ship.isSunk()).toBe(true);
});

describe("Parser", () => {
  const parse = (line) => new Parser({ width: 4, height: 12 }).parse(line);

  test.each(["B7", "b 7", "7b", "B-7", "b,7"])("%s is column B, row 7", (line) => {
    expect(parse(line)).toEqual({ kind: "shoot", target: { x: 1, y: 6 } });
  });

  test("A10 is not A1, and C1 is column C on a board that is not square", () => {
    expect([parse("A10").target, parse("C1").target]).toEqual([
      { x: 0, y: 9 },
      { x: 2, y: 0 },
    ]);
  });

  test("a direction makes a placement", () => {
    expect(parse("2d down")).toEqual({
      kind: "place",
      placement: { x: 3, y: 1, horizontal: false },
    });
  });

  test.each([
    ["E1", /A1 to D12/],
    ["A0", /off the board/],
    ["В7", /not a Latin letter/],
    ["A1 0", /such as B7/],
  ])("%s is refused", (line, reason) => {
    expect(parse(line).reason).toMatch(reason);
  });
});

describe("MapPrinter", () => {
  test("shows ships by index to their owner, and only shots to the enemy", () => {
    const board = new Board({ width: 3, height: 2 });
    for (const y of [0, 1]) board.place(new Ship({ length: 2, y }));
    board.shoot(0, 0);
    board.shoot(2, 1);
    expect(new MapPrinter(board).printOwn()).toContain("   A  B  C\n1  X  0  .\n2  1  1  o\n");
    expect(new MapPrinter(board).printEnemy()).toContain("   A  B  C\n1  X  .  .\n2  .  .  o\n");
  });

  test("stays aligned with two-digit rows and ships", () => {
    const board = new Board({ width: 26, height: 26 });
    for (let y = 0; y < 26; y++) board.place(new Ship({ x: y, y }));
    const lines = new MapPrinter(board).printOwn().split("\n").slice(0, 27);
    expect(new Set(lines.map((line) => line.length)).size).toBe(1);
  });
});

test("names are the player's own, or drawn", () => {
  const descriptions = new Descriptions(createRandom(1));
  const fleet = descriptions.drawTypes(2);
  expect(descriptions.nameFleet(fleet, ["Мария"])).toEqual([
    "Мария",
    expect.stringMatching(/^\w+ \w+ of \w+$/),
  ]);
  expect(() => descriptions.nameFleet(fleet, ["\x1b[2J"])).toThrow(/printable/);
});

test.each([
  [() => new Ship("Cruiser", 3, 1, 6, true), /takes one object, as in new Ship\(\{ name/],
  [() => new Ship({ horizontal: "false" }), "a ship's horizontal must be a boolean"],
  [() => new Ship({ name: 3 }), "a ship's name must be a string"],
  [() => new Ship({ lenght: 3 }), /no "lenght"; did you mean length/],
  [() => new ShipList().add(null), "add needs a ship, not null"],
  [() => new ShipList().add({ length: 3 }), "add needs a ship"],
])("a wrong call names its cause: %#", (call, message) => {
  expect(call).toThrow(message);
});
