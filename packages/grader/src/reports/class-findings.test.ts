import { expect, test } from "vitest";
import { error, unmet } from "../model/result.js";
import { findAgreements, structureFaults } from "./class-findings.js";

const right = { tests: [{}], wrongAnswers: [] };
const wrong = { tests: [{}], wrongAnswers: [{ test: "1", digest: "same" }] };

test("a class agrees against a test only when more than half of it does", () => {
  expect(findAgreements([wrong, wrong, right])).toMatchObject([{ students: 2, tested: 3 }]);
  expect(findAgreements([wrong, wrong, right, right])).toEqual([]);
});

test("structure faults are counted by what was asked for, whatever each student did instead", () => {
  const findings = [
    unmet("f() must return 1", ", but it returns 2"),
    unmet("f() must return 1", ", but it throws"),
    error("A must extend B"),
  ];
  const graded = findings.map((finding) => ({ verdict: "structure-error", findings: [finding] }));
  expect(structureFaults(graded)).toEqual([
    { text: "f() must return 1", students: 2 },
    { text: "A must extend B", students: 1 },
  ]);
});

test("under a rule, two students in five who share a wording are enough", () => {
  const worded = {
    tests: [{}],
    wrongAnswers: [{ test: "1", digest: "d", rule: "r", wording: "w" }],
  };
  expect(findAgreements([worded, worded, right, right, right])).toMatchObject([
    { wording: "w", students: 2 },
  ]);
  expect(findAgreements([worded, worded, ...Array(8).fill(right)])).toEqual([]);
});
