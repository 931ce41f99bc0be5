import { expect, test } from "vitest";
import { EXERCISES, LARGEST_SCRIPT, replayScript } from "./replay.js";

const [MONSTERS, LAB] = EXERCISES;
const replay = (exercise, text) => replayScript(exercise, Buffer.from(text));

test.each([
  ["monsters", "Attack user health 95 - Enemy user health 0\n"],
  ["board-games", "Player 1 wins!\n"],
  ["ship-list", "allShipsSunk() = false\n"],
])("the example of %s replays without a remark", (id, printed) => {
  const exercise = EXERCISES.find((each) => each.id === id);
  expect(replay(exercise, exercise.example)).toMatchObject({
    output: expect.stringContaining(printed),
    remarks: [],
  });
});

test("a fight is worked out under its line", () => {
  const [{ line, told }] = replay(MONSTERS, MONSTERS.example).fights;
  expect(line.number).toBe(5);
  expect(told).toContain("ann: damage 120 from pit + 30 bonus (30 a card) = 150");
});

test("a remark has its line, unless it is about the end of the script", () => {
  expect(replay(MONSTERS, "Report\nDance").remarks).toEqual([
    expect.stringMatching(/^line 2: unknown command/),
  ]);
  expect(replay(LAB, "1\n00x\n").remarks).toEqual([expect.stringMatching(/^the input ended/)]);
});

test("a script or an output past its limit is refused with the cause", () => {
  expect(replay(MONSTERS, "\n".repeat(LARGEST_SCRIPT + 1)).remarks[0]).toMatch("larger than 1 MiB");
  const players = Array.from({ length: 500 }, (_, at) => `AddPlayer Beginner p${at}\n`).join("");
  expect(replay(MONSTERS, players + "Report\n".repeat(999)).remarks).toEqual([
    expect.stringContaining("the output is longer"),
  ]);
});
