import { expect, test } from "vitest";
import { messages } from "../../../../../packages/grader/src/grader.test-support.js";
import { judge } from "../../judge.test-support.js";
import { checkList, PRINTING, withJava } from "./ship-list.test-support.js";

withJava(
  "a right list earns everything, in any package and format, beside the student's own Ship",
  async () => {
    const edits = [
      ["public class", "package homework; import java.util.List; public class"],
      [
        `println(${PRINTING}`,
        'print("[" + list[at] + "]\\n  index " + at + " of " + shipCount + "; "',
      ],
    ];
    const result = await checkList(edits, {
      "Ship.java": "package homework; public class Ship { broken",
    });
    expect([result.score, ...messages(result)]).toEqual([
      100,
      expect.stringMatching(/^warning: ShipList is in package homework/),
    ]);
  },
);

withJava("the homework's rules on the class itself are errors", async () => {
  const result = await checkList([
    [
      "private int shipCount = 0;",
      'int shipCount = 0; private static Ship lists = new Ship("Tug", 2); private java.util.ArrayList<Ship> spare;',
    ],
    ["private void increaseCapacity", "public void increaseCapacity"],
  ]);
  expect([result.score, ...messages(result)]).toEqual([
    80,
    "error: ShipList.increaseCapacity must be private",
    "error: the field ShipList.shipCount must be private",
    "error: nothing in ShipList may be static, and this is: lists",
    "error: ShipList must use arrays only, and it uses ArrayList",
  ]);
});

test("a script is replayed, and a bad line is named", () => {
  expect(
    judge(
      ["--problem", "ship-list"],
      "add Tug 1 2 0 down\nhit 2 0\ngetship 0\ngetShip x\ngetShip 0",
    ),
  ).toEqual({
    status: 1,
    stdout: "added Tug (1) at C1 down\ngetShip(0) = Tug (1) at C1 down, sunk\n",
    stderr:
      'line 3: unknown call "getship"; did you mean getShip?\nline 4: write it as: getShip INDEX\n',
  });
});
