import { expect } from "vitest";
import { folderOf, messages } from "../../../../../packages/grader/src/grader.test-support.js";
import { checkExam, exam, withJava } from "./exam.test-support.js";

const STUB = "public class Main { public static void main(String[] args) {} }";

withJava(
  "right classes with a stub Main earn everything, unless the tests go through Main",
  async () => {
    const folder = folderOf({ ...exam(), "Main.java": STUB });
    const result = await checkExam(folder);
    expect(result).toMatchObject({
      score: 100,
      points: {
        earned: 200,
        possible: 200,
        parts: [
          { name: "structure", earned: 50, possible: 50 },
          { name: "logic", earned: 150, possible: 150 },
        ],
      },
      ran: { entry: "core/ManagerControllerImpl.java", through: "classes" },
    });
    expect(messages(result)).toEqual([
      expect.stringMatching(/^warning: Main.java reads or prints nothing/),
    ]);
    expect(await checkExam(folder, { through: "main", shrinkTime: 0 })).toMatchObject({
      score: 25,
      brokenRules: [expect.stringMatching(/prints nothing/)],
    });
  },
);

withJava("what the statement does not demand costs nothing", async () => {
  const { "models/cards/TrapCard.java": trap, ...rest } = exam(
    ["string. ", "string."],
    ["DEFAULT_DAMAGE_POINTS", "DAMAGE"],
    [
      "players = new PlayerRepositoryImpl();",
      "players; public ManagerControllerImpl(PlayerRepository given) { players = given; }",
    ],
    [
      "new ManagerControllerImpl()",
      "new ManagerControllerImpl(new repositories.PlayerRepositoryImpl())",
    ],
    ["models.cards.TrapCard", "traps.TrapCard"],
    ["Card card = null;", 'Card card = null; System.out.print("");'],
  );
  const moved = trap.replace("package models.cards;", "package traps; import models.cards.*;");
  const result = await checkExam(folderOf({ ...rest, "traps/TrapCard.java": moved }));
  expect([result.verdict, result.score]).toEqual(["accepted", 100]);
  expect(result.findings.map((finding) => `${finding.class}: ${finding.message}`)).toEqual(
    [
      /^TrapCard: .* is in package traps/,
      /^MagicCard: .*named defaultDamagePoints/,
      /^TrapCard: .*named defaultDamagePoints/,
      /^ManagerControllerImpl: .*constructor without parameters/,
      /^BasePlayer: .*lacks the space at the end; add it/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});
