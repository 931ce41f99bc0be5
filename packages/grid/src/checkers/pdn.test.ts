import { expect, test } from "vitest";
import { filesOf } from "../files/files.test-support.js";
import { checkers } from "../index.js";

const { read, recordOf, open, movesOf, write } = filesOf(checkers);

test.each([
  ["1-0", 1],
  ["2-0", 1],
  ["0-1", 2],
  ["0-2", 2],
  ["1-1", 0],
  ["1/2-1/2", 0],
  ["0-0", undefined],
])("Black is named first, so %s has winner %s", (result, winner) => {
  expect(open(`1. 11-15 ${result}`).outcome?.winner).toBe(winner);
  expect(open(`[Result "${result}"] 1. 11-15 *`).outcome?.winner).toBe(winner);
});

test("moves may be padded, marked as forced, and give a jump by its ends", () => {
  expect(movesOf("1. 09-14 22 - 18! 2. 11-15* 18:11 * (18x9) 3. 8-15 1-0")).toBe(
    "9-14 22-18 11-15 18x11 8x15",
  );
  expect(movesOf('[FEN "W:W22:B11,18,1."] 1. 22x8')).toBe("22x15x8");
});

test("a game from a position is written with White's move as a reply", () => {
  const pdn = '[White "W"][Black "B"][FEN "W:W22,K30:B18,11,1."][Date "1847-03-09"] 22x8 1-5 0-1';
  expect(recordOf(pdn).names).toEqual(["W", "B"]);
  expect(write(open(pdn))).toBe(`[Event "?"]
[Site "?"]
[Date "1847.03.09"]
[Round "?"]
[Black "Bob"]
[White "Ann"]
[Result "0-1"]
[FEN "W:W22,K30:B1,11,18"]
[GameType "21"]
[Termination "normal"]

1... 22x15x8 2. 1-5 {Black resigns.} 0-1

`);
});

test("a game goes on past a repetition", () => {
  const pdn = `[FEN "B:WK32:BK1"] ${"1-5 32-28 5-1 28-32 ".repeat(2)} 1-6 *`;
  expect(open(pdn).record.options).toEqual({ position: "B:WK32:BK1", drawFreePlies: 9 });
});

test.each([
  ['[GameType "20,W,10,10,N2,0"] 1. 32-28', 'it is international draughts (GameType "20")'],
  ["1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 4. 41-37", "it has squares above 32"],
  ["1. 21-17 9-13", "White moves first in it"],
  ["1. c3-d4 f6-g5", "its squares have letters"],
  ["1. 11-15 22-18 2. 8-11", `Black's move 2 ("8-11"): a capture is forced: 15x22`],
])("%s is refused", (pdn, reason) => {
  expect(() => read(pdn)).toThrow(`game 1, line 1: ${reason}`);
});
