import { spawnSync } from "node:child_process";
import path from "node:path";
import { DEFAULTS } from "@games/grader/defaults";
import { expect, test } from "vitest";
import { example, fileOf, folderOf } from "../../../../packages/grader/src/grader.test-support.js";
import { MONSTERS_FAULTS } from "../../../../packages/grader/src/test-writing/monsters-faults.test-support.js";
import { judge } from "../judge.test-support.js";
import { boardGames } from "./board-games/problem.js";
import { checkExam, withJava } from "./monsters/exam.test-support.js";

const linesOf = (text) => text.trimEnd().split("\n");

test.each(MONSTERS_FAULTS)(
  "a solution that %s is caught",
  async (_fault, from, to, rule, longest) => {
    const folder = folderOf(example("monsters-javascript", [from, to]));
    const { counterexample } = await checkExam(folder, { shrinkTime: DEFAULTS.shrinkTime });
    expect(counterexample).toMatchObject({ minimal: true, rule: expect.stringMatching(rule) });

    // Dropping any line but Exit must give a script that the solution passes, or that the exam leaves open.
    const lines = linesOf(counterexample.input);
    const fails = (script) => {
      const input = `${script.join("\n")}\n`;
      const { stdout, stderr } = judge([], input);
      const own = spawnSync(process.execPath, [path.join(folder, "main.mjs")], {
        input,
        encoding: "utf8",
      });
      // As the default checker does, forgive empty lines at the very end.
      return stderr === "" && stdout.trimEnd() !== own.stdout.trimEnd();
    };
    expect(fails(lines)).toBe(true);
    expect(lines.slice(0, -1).filter((_, at) => fails(lines.toSpliced(at, 1)))).toEqual([]);
    expect(lines.length).toBeLessThanOrEqual(longest);
  },
);

withJava.each([
  ["misses a diagonal", ", {1, -1}}", "}", /diagonals/, 6],
  ["lets a mark move twice", " && move.charAt(move.length() - 1) != lastMark", "", /./, 7],
  ["takes r for player 1", "moves % 2 + 1", '"xr".indexOf(lastMark) >= 0 ? 1 : 2', /Player 1/, 6],
  ["takes a longer move", '"[0-6][ry]"', '"[0-6][ry]+"', /exactly its digits/, 9],
])("a lab solution that %s is caught", async (_fault, from, to, rule, longest) => {
  const { counterexample } = await checkExam(folderOf(example("board-games-java", [from, to])), {
    problem: boardGames,
  });
  expect(counterexample).toMatchObject({ minimal: true, rule: expect.stringMatching(rule) });
  // The shortest games have 5 and 7 moves.
  expect(linesOf(counterexample.input).length).toBeLessThanOrEqual(longest);
});

withJava("a game that ends too early is blamed on the move that ended it", async () => {
  const jumpsGaps = example("board-games-java", [
    /while \(markAt.*\n.*\n.*/g,
    `for (int far = 1; ; far++) {
        char mark = markAt(from[0] + far * down, from[1] + far * across);
        if (mark == lastMark) count++;
        else if (mark != ' ' || down * across == 0) break;
    }`,
  ]);
  const { counterexample } = await checkExam(folderOf(jumpsGaps), { problem: boardGames });
  expect(counterexample.rule).toMatch(/gap between them/);
  expect(counterexample.reasoning[0]).toMatch(/plays 0r, which makes no line/);
  expect(counterexample.reasoning).toContain("   |   |   |   | r |   |   ");
});

test("a solution that hangs on everything is run on everything, and waited out only twice", async () => {
  const { tests, counterexample } = await checkExam(fileOf("main.js", "for (;;);"), {
    timeLimit: 1,
  });
  expect(tests.filter(({ verdict }) => verdict === "time-limit")).toHaveLength(27);
  expect(counterexample).toMatchObject({
    input: "Exit\n",
    ending: expect.stringContaining("stopped early"),
  });
});

test("a fight that never ends is named", async () => {
  const endless = example("monsters-javascript", ["prepare(enemy);", "for (;;);"]);
  const { counterexample } = await checkExam(folderOf(endless), { timeLimit: 1, shrinkTime: 15 });
  expect(counterexample.rule).toMatch(/time limit, and this one does not get past Fight$/);
  expect(linesOf(counterexample.input)[counterexample.inputLine - 1]).toMatch(/^Fight /);
});
