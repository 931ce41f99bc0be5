import { expect, test } from "vitest";
import { makePlan } from "./plan.js";

const structure = {
  entry: { name: "Main", package: "" },
  classes: [{ name: "Board", package: "lab", kind: "class" }],
  guards: [],
};

function findingsOf(sources, problem) {
  const files = new Map(Object.entries(sources).map(([name, text]) => [name, Buffer.from(text)]));
  const context = { problem, tests: [], keywords: new Set(), checksStructure: "always" };
  return makePlan(files, context).findings;
}

test("a prefix on the packages is only a warning, also in a problem that has no controller", () => {
  const sources = { "my/lab/Board.java": "package my.lab; public class Board {}" };
  expect(findingsOf(sources, { structure })).toMatchObject([
    { severity: "warning", message: expect.stringContaining("under the prefix my,") },
  ]);
});

test("a missing controller is an error that names no class, so that it leads the report", () => {
  const classes = [...structure.classes, { name: "Engine", package: "lab", kind: "class" }];
  const problem = {
    structure: { ...structure, classes },
    controller: { className: "Engine", methods: {} },
  };
  const sources = { "lab/Board.java": "package lab; public class Board {}" };
  expect(findingsOf(sources, problem)).toMatchObject([
    { severity: "error", message: "the class lab.Engine is missing", class: undefined },
  ]);
});
