import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { initProblem } from "../authoring/init.js";
import { check, fileOf, scratch, zipBytes } from "../grader.test-support.js";
import { readWordExamples } from "./word-examples.js";

const paragraph = (text) => `<w:p><w:r><w:t xml:space="preserve">${text}</w:t></w:r></w:p>`;
const cellWith = (properties, text) =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${text.split("\n").map(paragraph).join("")}</w:tc>`;
const cell = (text) => (text.startsWith("<w:tc>") ? text : cellWith("", text));
const wide = (text) => cellWith('<w:gridSpan w:val="2"/>', text);
const TALL = cellWith('<w:vMerge w:val="restart"/>', "");
const UNDER_TALL = cellWith("<w:vMerge/>", "");
const table = (...rows) =>
  `<w:tbl>${rows.map((row) => `<w:tr>${row.map(cell).join("")}</w:tr>`).join("")}</w:tbl>`;
const STATEMENT = paragraph(
  "Write a program that reads its input and prints the answer. ".repeat(4),
);

const documentOf = (...parts) =>
  zipBytes({
    "word/document.xml": `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${parts.join("")}</w:body></w:document>`,
  });

async function pairsIn(...parts) {
  const exercises = await readWordExamples(fileOf("statement.docx", documentOf(...parts)));
  return exercises.map((tests) => tests.map(({ input, expected }) => [input, expected]));
}

test.each([
  [
    "in columns, with comments",
    [
      ["Input", "Output", "Comments"],
      ["1\n2", "3", "a sum"],
      ["4", "(no output)", ""],
    ],
  ],
  [
    "side by side",
    [
      ["Вход", "Изход", "", "Вход", "Изход"],
      ["1\n2", "3", "", "4", "(няма изход)"],
    ],
  ],
  [
    "one under the other",
    [["Input"], ["1\n2"], ["Output"], ["3"], ["Input"], ["4"], ["Output"], [""]],
  ],
  [
    "between comments that are as wide as the table",
    [
      ["Input", "Output"],
      ["1\n2", "3"],
      [wide("Comments")],
      [wide("a sum")],
      [wide("Input")],
      ["4", ""],
    ],
  ],
  [
    "from rows whose cells are not in line",
    [
      ["Input", "Output", "Comments"],
      [wide("1\n2"), "3", "a sum"],
      ["4", wide("")],
    ],
  ],
  [
    "beside a cell of several rows",
    [
      ["Input", "Output", TALL, "Input", "Output"],
      ["1\n2", "3", UNDER_TALL, "4", ""],
    ],
  ],
  [
    "without their copies for a JavaScript function",
    [
      ["Input", "Output"],
      ["1\n2", "3"],
      ["4", ""],
      ['(["1", "2"])', "3"],
      ["'4'", ""],
    ],
  ],
])("examples are read %s", async (_, rows) => {
  expect(await pairsIn(table(...rows))).toEqual([
    [
      ["1\n2\n", "3\n"],
      ["4\n", ""],
    ],
  ]);
});

test("of a sheet, the reference's exercise is taken, and Word's signs fail nobody", async () => {
  const sheet = documentOf(
    table(["Input", "Output"], ["2", "4"]),
    STATEMENT,
    table(["Input", "Output"], ["–3", "“-3” – it’s\u00a0read"]),
  );
  const printing = (text) =>
    fileOf("main.cjs", `const n = Number(require("fs").readFileSync(0)); console.log(\`${text}\`)`);
  const problem = path.join(scratch(), "problem");
  const { summary } = await initProblem(problem, {
    reference: [printing(`"\${n}" - it's read`)],
    examples: fileOf("sheet.docx", sheet),
    count: 2,
  });
  expect(summary.join("\n")).toContain("The reference fits number 2");
  expect(readFileSync(path.join(problem, "data/sample/1.in"), "utf8")).toBe("-3\n");
  expect((await check(printing("“${n}” – it’s read"), { problem })).score).toBe(100);
});

test.each([
  [
    "is cut short",
    documentOf(STATEMENT).subarray(0, 90),
    /statement.docx: this cannot be read: .*save it again/,
  ],
  ["is another zip", zipBytes({ "a.txt": "a" }), /statement.docx: this cannot be read/],
  ["has no examples", documentOf(STATEMENT), /no table here with the headings Input and Output/],
  ["is huge", documentOf(" ".repeat(21 * 2 ** 20)), /larger than 20 MiB/],
])("a document that %s gets a message", async (_, bytes, message) => {
  await expect(readWordExamples(fileOf("statement.docx", bytes))).rejects.toThrow(message);
});

test("a reference that prints more than an example has is told so in words", async () => {
  const init = initProblem(path.join(scratch(), "problem"), {
    reference: [fileOf("main.cjs", 'console.log("4\\n5")')],
    examples: fileOf("sheet.docx", documentOf(table(["Input", "Output"], ["2", "4"]))),
  });
  await expect(init).rejects.toThrow('it prints "5" on line 2, where the example has nothing');
});
