import { describe, expect, test } from "vitest";
import { example, folderOf } from "../../../../packages/grader/src/grader.test-support.js";
import { boardGames } from "./board-games/problem.js";
import { checkExam, withJava } from "./monsters/exam.test-support.js";
import { monsters } from "./monsters/problem.js";

const ACCEPTED = { verdict: "accepted", score: 100, counterexample: null, findings: [] };

describe("right solutions are accepted", () => {
  test.each([1, 2])("JavaScript, seed %s", async (seed) => {
    expect(await checkExam(folderOf(example("monsters-javascript")), { seed })).toMatchObject(
      ACCEPTED,
    );
  });

  withJava.each([monsters, boardGames])("Java, $id", async (problem) => {
    expect(await checkExam(folderOf(example(`${problem.id}-java`)), { problem })).toMatchObject(
      ACCEPTED,
    );
  });
});

withJava("a Java solution whose player strikes back at exactly 0 is told so", async () => {
  const faulty = example(
    "monsters-java",
    [
      "enemy.takeDamage(attackerDamage);",
      "boolean overkill = attackerDamage > enemy.getHealth(); enemy.takeDamage(attackerDamage);",
    ],
    ["if (enemy.isDead()) {\n                return;", "if (overkill) {\n                return;"],
    ["&& !attacker.isDead()", "&& !attacker.isDead() && !enemy.isDead()"],
  );
  const { counterexample } = await checkExam(folderOf(faulty));
  expect(counterexample).toMatchObject({ minimal: true, rule: expect.stringMatching(/exactly 0/) });
  expect(counterexample.reasoning.join("\n")).toMatch(/strikes 66 times for 5/);
});
