import { expect, test } from "vitest";
import { classPage } from "./class-page.js";

const studentWith = (score, brokenRules = []) => ({
  student: `<${score}>`,
  verdict: score === 100 ? "accepted" : "wrong-answer",
  score,
  points:
    score === null
      ? null
      : {
          parts: [
            { name: "unit", earned: 1 },
            { name: "logic", earned: score / 2 },
          ],
        },
  tests: [],
  rules: [],
  findings: [],
  counterexample: null,
  brokenRules,
});

const pageOf = (students, total = students.length) =>
  classPage({ problem: "exam", students, total, notes: [] });
const allIn = (page, pattern) =>
  [...page.matchAll(pattern)].map((match) => match.slice(1).join(" "));
const figuresOf = (scores) =>
  allIn(pageOf(scores.map((score) => studentWith(score))), /<b>(\S+?)<\/b>([a-z ]+)</g);

test.each([
  [[100, 9, 20, null], "4 students, 1 accepted, 43 mean score, 20 median"],
  [[100, 100, 0, 51], "4 students, 2 accepted, 63 mean score, 76 median"],
  [[null], "1 students, 0 accepted, – mean score, – median"],
])("the scores %j give %s", (scores, figures) => {
  expect(figuresOf(scores).join(", ")).toBe(figures);
});

test("the histogram has each score in one bar, and full marks in their own", () => {
  const page = pageOf([0, 9, 10, 99, 100, 100, 100, 100, null].map((score) => studentWith(score)));
  expect(allIn(page, /(\d+ to \d+|100): ([1-9])/g)).toEqual([
    "0 to 9 2",
    "10 to 19 1",
    "90 to 99 1",
    "100 4",
  ]);
  expect(allIn(page, /height: ?([1-9][\d.]+)rem;"/g)).toEqual(["4.00", "2.00", "2.00", "8.00"]);
});

test("rules are counted by student, the commonest first, with bars in proportion", () => {
  const page = pageOf([["b"], ["a", "b"], ["b"], ["b"]].map((rules) => studentWith(0, rules)));
  expect(allIn(page, /<td>(\w)<\/td><td class="number">(\d)<.*?width: ?([\d.]+)%/g)).toEqual([
    "b 4 100.0",
    "a 1 25.0",
  ]);
});

test("a row has the score and each part, names stay text, and an interrupted run says how many are left", () => {
  const page = pageOf([studentWith(50)], 4);
  expect(allIn(page, /<button>(\w+)/g)).toEqual([
    "Student",
    "Score",
    "Logic",
    "Unit",
    "Verdict",
    "To",
  ]);
  expect(allIn(page, /<td class="number.*?">([\d.]+)/g)).toEqual(["50", "25", "1"]);
  expect(page).toContain('href="#student-0">&lt;50></a>');
  expect(page).toContain("Interrupted: 3 more");
});
