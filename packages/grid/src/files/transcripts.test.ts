import { describe, expect, test } from "vitest";
import { connectFour, othello } from "../index.js";
import { filesOf } from "./files.test-support.js";

describe("Othello", () => {
  const { read, open, movesOf, write } = filesOf(othello);
  /** Black takes c1, White must pass, and Black can take c8. */
  const PASSING = `XO${"-".repeat(54)}XO------ X`;

  test.each([
    "f5d6c3d3",
    "F5 D6 C3 D3 ; the tiger",
    "My games\r\n\r\n1. f5 d6\r\n2. c3 d3\r\n",
    "Game 1: f5d6c3d3",
    "1.f5, 2.d6, 3.c3, 4.d3",
    "f5\nd6\nc3\nd3\n",
    '[Black "Ann"]\n[Result "*"]\n1. F5 D6 {even} 2. C3 D3',
  ])("%j is one game", (text) => {
    expect([movesOf(text), read(text).count]).toEqual(["f5 d6 c3 d3", 1]);
  });

  test.each(["c1c8", "c1 pass c8", "C1PAC8", "c1--c8"])("%s has a pass", (moves) => {
    expect(movesOf(`${PASSING} ${moves}`)).toBe("c1 pass c8");
  });

  test("a pass is written only where it is the last move", () => {
    expect(write(open(`${PASSING} c1 pass c8`))).toBe(`${PASSING} c1c8 64-0\n`);
    expect(write(open(`${PASSING} c1--`))).toBe(`${PASSING} c1 pass\n`);
  });

  test("a wipe-out scores 64-0", () => {
    expect(write(open("e6f4e3f6g5d6e7f5c5 13-0"))).toBe("e6f4e3f6g5d6e7f5c5 64-0\n");
  });

  test("Black is named first in a result, whoever starts", () => {
    const whiteStarts = `OX${"-".repeat(62)} O`;
    expect(["f5d6 20-44", `${whiteStarts} 1-0`].map((text) => open(text).outcome)).toEqual([
      { winner: 2, by: "resignation" },
      { winner: 2, by: "resignation" },
    ]);
  });

  test.each([
    ["f5d6a1", 'move 3 ("a1"): a disc on a1 would flip nothing'],
    ["f5d66", 'move 2 ("d66"): a move is a column a-h and a row 1-8'],
    [PASSING.slice(1), "a position is 64 cells"],
  ])("%s is refused", (line, reason) => {
    const text = `f5d6\n\n${line}\nc4e3`;
    expect(() => read(text, 2)).toThrow(`game 2, line 3: ${reason}`);
    expect(movesOf(text, 3)).toBe("c4 e3");
  });
});

describe("Connect Four", () => {
  const { read, open, movesOf, write } = filesOf(connectFour);

  test.each(["4453", "4 4 5 3", "4,4,5,3 *", "1. 4 4 2. 5 3", "4\r4\r5\r3", "# mine\n4453 -2"])(
    "%j is one game",
    (text) => {
      expect([movesOf(text), read(text).count]).toEqual(["4 4 5 3", 1]);
    },
  );

  test("a huge transcript is refused", () => {
    expect(() => read("4\n".repeat(500_001))).toThrow("it has more than 500000 lines");
    expect(() => read("4".repeat(20_001))).toThrow("it has more than 20000 moves");
  });

  test("a score that could be a move gets a note", () => {
    expect([movesOf("4453 2"), ...read("4453 2").notes]).toEqual([
      "4 4 5 3",
      expect.stringContaining("2, is taken for a score"),
    ]);
  });

  test("a result is written only where the moves do not give it", () => {
    expect(["1212121 1-0", "44 0-1", "44 ½-½"].map((text) => write(open(text)))).toEqual([
      "1212121\n",
      "44 0-1\n",
      "44 1/2-1/2\n",
    ]);
  });

  test.each([
    ["4483", 'move 3 ("8"): a column is a digit from 1 to 7'],
    ["4444444", 'move 7 ("4"): column 4 is full'],
    ["12121212", 'move 8 ("2"): the game is over'],
  ])("%s is refused", (line, reason) => {
    expect(() => read(`44\n${line}`, 2)).toThrow(`game 2, line 2: ${reason}`);
  });
});
