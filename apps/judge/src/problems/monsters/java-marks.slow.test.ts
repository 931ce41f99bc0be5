import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  example,
  fileOf,
  folderOf,
  mapFiles,
  messages,
  scratch,
} from "../../../../../packages/grader/src/grader.test-support.js";
import { judge } from "../../judge.test-support.js";
import { checkExam, checkZip, exam, withJava } from "./exam.test-support.js";

withJava("a prefix is graded, with one warning that names it", async () => {
  const prefixed = exam(
    [/\b(package|import) (?!java)/g, "$1 my.exam."],
    ["import my.exam.core.Manager", "package my.exam;\nimport my.exam.core.Manager"],
  );
  const result = await checkZip(mapFiles(prefixed, (name, text) => [`my/exam/${name}`, text]));
  expect([result.verdict, result.score, ...messages(result)]).toEqual([
    "accepted",
    100,
    expect.stringMatching(/^warning: .*prefix my\.exam,/),
  ]);
});

withJava("a compile error has its file and line", async () => {
  const result = await checkZip(exam(["return name;", "return nam;"]));
  expect([result.verdict, ...messages(result)]).toEqual([
    "compile-error",
    expect.stringMatching(
      /^error: models\/cards\/BaseCard.java:24: cannot find symbol\n.*return nam;/,
    ),
  ]);
});

withJava("right output from the wrong classes is a structure error", async () => {
  const { "models/cards/MagicCard.java": magic, ...rest } = exam(
    ["public abstract class BaseCard", "public class BaseCard"],
    ["private int health;", "protected int health;"],
    ["bonus cannot be less than zero. ", "bonus cannot be less than zero."],
    ["if (healthPoints < 0)", "if (false)"],
    ["return cards.remove(card.getName()) != null;", "return true;"],
    ["BattleFieldImpl()", "BattleFieldImpl(1)"],
    [
      "public void fight(Player attacker, Player enemy) {",
      "public void fight(Player attacker, Player enemy) { duel(attacker, enemy); }\npublic BattleFieldImpl(int size) {}\nvoid duel(Player attacker, Player enemy) {",
    ],
    [/\bMagicCard\b/g, "Magiccard"],
  );
  const result = await checkZip({ ...rest, "models/cards/Magiccard.java": magic });
  expect([result.verdict, result.score]).toEqual(["structure-error", 100]);
  expect(messages(result)).toEqual(
    [
      /models.cards.MagicCard is missing; if Magiccard is meant/,
      /BasePlayer.health must be private/,
      /BaseCard must be a public abstract class/,
      /^warning: BattleFieldImpl has no public constructor without parameters/,
      /BasePlayer's constructor with health -1 .* BasePlayer.java:\d+ lacks the space at the end/,
      /BaseCard's constructor with health -1 .* throws nothing/,
      /remove of one that is not there must return false/,
      /getCount\(\) after an add and a remove must return 0/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test("without javac the job cannot be done", () => {
  const result = judge(["check", folderOf(exam()), "--no-sandbox"], "", {
    env: { ...process.env, PATH: scratch() },
  });
  expect(result).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/cannot run javac: it is not installed/),
  });
});

withJava(
  "a right solution's classes start Java once, and a wrong one's failures are confirmed by one more start",
  async () => {
    async function starts(...edits) {
      const log = fileOf("log", "");
      const wrapper = fileOf("wrap.sh", `echo "$*" >> "${log}"; exec "$@"`);
      const { tests } = await checkExam(folderOf(example("monsters-java", ...edits)), {
        wrap: `sh "${wrapper}"`,
        sandbox: false,
        shrinkTime: 0,
      });
      const count = (helper) => readFileSync(log, "utf8").split(`gamesjudge.${helper}`).length - 1;
      return {
        warm: count("Warm"),
        fresh: count("Driver"),
        failed: tests.filter(({ verdict }) => verdict !== "accepted").length,
      };
    }
    expect([await starts(), await starts(["prepare(enemy);", ""])]).toEqual([
      { warm: 1, fresh: 0, failed: 0 },
      { warm: 1, fresh: 1, failed: 15 },
    ]);
  },
);
