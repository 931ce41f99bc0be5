import { expect, test } from "vitest";
import { createChecker } from "../checkers/checkers.js";
import { createRule, createScheme } from "./scheme.js";
import { readWording, withAcceptedWordings, wordingOf } from "./wordings.js";

const rule = (command, ...messages) => createRule({ command, messages, points: 1 });
const RULES = [
  rule("Add", "<name> added."),
  rule("Add", "<name> exists."),
  rule("Hit", "No <name>."),
  rule("List", "<name>: <number>", "<name>: <number>"),
  rule("(end)", "Total <number>"),
];

function answersTo(script, output, frame = { countsLines: false, lastLine: "End" }) {
  const test = { input: script.replaceAll("|", "\n"), expected: output.replaceAll("|", "\n") };
  return createScheme(RULES, frame, ["Drop"])
    .answersTo(test)
    .map(({ rule, inputLine, lines }) => `${inputLine} ${rule.name} x${lines.length}`);
}

test("each line of output belongs to its command, also among silent ones and before a summary", () => {
  expect(
    answersTo(
      "Add a|Add b|Hit a|Hit c|Hit b|List|Add a|End",
      "a added.|b added.|No c.|a: 1|b: 1|a exists.|Total 2",
    ),
  ).toEqual([
    "1 Add: <name> added. x1",
    "2 Add: <name> added. x1",
    "4 Hit: No <name>. x1",
    "6 List: <name>: <number> x2",
    "7 Add: <name> exists. x1",
    "8 (end): Total <number> x1",
  ]);
});

test("an answer that no rule lists counts for its command, and a line count is no command", () => {
  expect(answersTo("2|Add a|Add b", "Full!|b added.", { countsLines: true })).toEqual([
    "2 Add: other answers x1",
    "3 Add: <name> added. x1",
  ]);
});

test("each of many answers that no rule lists counts for its own command, even one without rules", () => {
  const rounds = Array.from({ length: 40 }, (_, at) => at);
  const script = rounds.map((at) => `Add n${at}|Hit n${at}|Drop n${at}`).join("|");
  const output = rounds.map((at) => `n${at} added.|Ouch!|Gone`).join("|");
  expect(answersTo(script, output)).toEqual(
    rounds.flatMap((at) => [
      `${3 * at + 1} Add: <name> added. x1`,
      `${3 * at + 2} Hit: other answers x1`,
      `${3 * at + 3} Drop: other answers x1`,
    ]),
  );
});

test("a script of 20,000 lines is read to its end", () => {
  const names = Array.from({ length: 20_000 }, (_, at) => `n${at}`);
  const script = names.map((name) => `Add ${name}`).join("|");
  expect(answersTo(script, names.map((name) => `${name} added.`).join("|")).at(-1)).toBe(
    "20000 Add: <name> added. x1",
  );
});

const MOVED = rule("Move", "<name> went to <name 2>.");

test("an accepted wording must have the expected data in its own places", () => {
  const checker = withAcceptedWordings(createChecker("trim-end"), [
    { ...MOVED, accepted: ["<name 2> has <name>"] },
  ]);
  const passes = (actual) => checker("Ann went to Rome.\n", actual) === undefined;
  expect(["Rome has Ann", "Ann went to Rome.", "Ann has Rome", "Rome has Bob"].map(passes)).toEqual(
    [true, true, false, false],
  );
  expect(() => readWording("<city> has <name>", MOVED.messages)).toThrow("no blank <city>");
});

test.each([
  ["Ann goes to Rome", "<name> goes to <name 2>"],
  ["Bob went to Rome.", undefined],
  ["Anna goes to Rome", undefined],
])("the wording of %j is %j", (actual, wording) => {
  expect(wordingOf(MOVED, "Ann went to Rome.", actual)).toBe(wording);
});
