import { describe, expect, test } from "vitest";
import { fileOf, zipBytes } from "../grader.test-support.js";
import { openGradebook } from "./gradebook.js";
import { parseSheet, printSheet } from "./sheet.js";

const MOODLE = [
  "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments",
  'Participant 11,Ann Lee,al7@example.org,Submitted,,6.00,Yes,"Monday, 2 March 2026, 9:00 AM",-,',
  "Participant 12,Ann Lee,al8@example.org,Submitted,,6.00,Yes,-,-,See me",
  "Participant 13,Bob Li,bl@example.org,No submission,4.50,6.00,Yes,-,-,",
];
const CANVAS = [
  "Student,ID,SIS Login ID,Section,Quiz (40),Exam (41),Current Score",
  "    Points Possible,,,,5.00,30.00,(read only)",
  '"Lee, Ann",11,al7,A,4.00,,80',
  '"Li, Bob",13,bl,A,3.00,EX,60',
];

/** Everybody has two thirds of the points. */
async function fill(sheet, system, people, options = {}) {
  const students = people.map(([id, name]) => ({ id, name, system }));
  const book = await openGradebook(fileOf("sheet.csv", sheet), { system, students }, options);
  const mark = { points: { earned: 100, possible: 150 }, score: 66, fault: "<b>this</b>" };
  return {
    lines: book
      .fill(new Map(students.map((student) => [student, mark])), options.replacesAll)
      .text.replace("\ufeff", "")
      .split(/\r?\n/)
      .slice(0, -1),
    absent: book.absentees(),
    unlisted: students.filter((student) => !book.has(student)).map(({ id }) => id),
  };
}

const ANNS = [
  ["11", "Ann Lee"],
  ["12", "Ann Lee"],
];
const FILLED = [
  MOODLE[0],
  `${MOODLE[1].replace(",,", ",4.00,")}Score 66 of 100. To fix next: &lt;b&gt;this&lt;/b&gt;`,
  MOODLE[2].replace(",,", ",4.00,"),
  MOODLE[3],
];

test("Moodle's sheet gets scaled grades and advice, and whoever is on one side only is named", async () => {
  expect(await fill(MOODLE.join("\n"), "moodle", [...ANNS, ["99", "Zoe Ng"]])).toEqual({
    lines: FILLED,
    absent: ["Bob Li"],
    unlisted: ["99"],
  });
});

test("a spreadsheet's semicolons, decimal commas and byte order mark come back as Moodle reads them", async () => {
  const saved = MOODLE.map((line) =>
    line
      .replace(/,(?! )/g, ";")
      .replace(/(\d)\.(\d)/g, "$1,$2")
      .replaceAll('"', ""),
  );
  const { lines } = await fill(`\ufeff${saved.join("\r\n")}\r\n;;;;;;;;;\r\n`, "moodle", ANNS);
  expect(lines).toEqual(FILLED);
});

test("a comma in a comment, a group or a section is text, and stays", async () => {
  const moodle = [
    "Identifier,Full name,Group,Grade,Maximum Grade,Feedback comments",
    'Participant 1,Ann Lee,"1,2",,"6,0","3,4"',
  ];
  const group = await fill(moodle.join("\n"), "moodle", [["7", "1,2"]]);
  expect(group.lines[1]).toBe('Participant 1,Ann Lee,"1,2",4.00,6.0,"3,4"');

  const canvas = CANVAS.join("\n").replace("al7,A,4.00", 'al7,"1,2","4,5"');
  const { lines } = await fill(canvas, "canvas", [["11", "leeann"]], { column: "Exam" });
  expect(lines[2]).toBe('"Lee, Ann",11,al7,"1,2",4.5,20.00,80');
});

test("three digits after a comma are decimals in Moodle, and may be thousands in Canvas", async () => {
  const moodle = await fill(MOODLE.join("\n").replace("4.50", '"4,125"'), "moodle", ANNS);
  expect(moodle.lines[3]).toContain(",4.125,");

  const sheet = CANVAS.join("\n").replace("4.00", '"1,250"');
  const canvas = await fill(sheet, "canvas", [["11", "leeann"]], { column: "Exam" });
  expect(canvas.lines[2]).toContain(',"1,250",');
});

test("a sheet in another language is read by what its columns hold", async () => {
  const header =
    "Идентификатор,Име,Имейл,Състояние,Оценка,Максимум,Може,Предадено,Оценено,Коментари";
  const translated = (lines) => [
    header,
    ...lines.slice(1).map((line) => line.replace("Participant ", "Участник")),
  ];
  expect((await fill(translated(MOODLE).join("\n"), "moodle", ANNS)).lines).toEqual(
    translated(FILLED),
  );
});

test("a group's id is not taken for a participant's, nor a name that two share for either", async () => {
  expect((await fill(MOODLE.join("\n"), "moodle", [["13", "Team Red"]])).lines).toEqual(MOODLE);
  expect(
    (
      await fill(MOODLE.join("\n"), "plain", [
        ["Ann Lee", "Ann Lee"],
        ["al8", "al8"],
        ["li_bob", "li_bob"],
      ])
    ).unlisted,
  ).toEqual(["Ann Lee"]);
});

test("a number in a name, a grade or a section does not say whose work it is", async () => {
  expect((await fill(MOODLE.join("\n"), "moodle", [["13", "Group 13"]])).lines).toEqual(MOODLE);
  const folders = ["4.00", "11", "A", "bl"].map((name) => [name, name]);
  expect((await fill(CANVAS.join("\n"), "plain", folders, { column: "Exam" })).unlisted).toEqual([
    "4.00",
    "11",
    "A",
  ]);
  expect((await fill(MOODLE.join("\n"), "plain", [["x", "No submission"]])).unlisted).toEqual([
    "x",
  ]);
});

test("--replace-grades replaces the judge's earlier advice too, but not a teacher's own comment", async () => {
  const earlier = "Score 0 of 100. Everything is right.";
  const sheet = [MOODLE[0], MOODLE[1] + earlier, MOODLE[2].replace("See me", `Hi. ${earlier}`)];
  expect(
    (await fill(sheet.join("\n"), "moodle", ANNS, { replacesAll: true })).lines.slice(1),
  ).toEqual([FILLED[1], FILLED[2].replace("See me", `Hi. ${earlier}`)]);
});

describe("a group's work", () => {
  const named = [
    "Identifier,Full name,Status,Group,Grade,Maximum Grade",
    "Participant 1,Ann Lee,Submitted,R&D_team,,6",
    "Participant 2,Bob Team,Submitted,Team B,,6",
    "Participant 3,Cy Orr,Submitted,R&D_team,,6",
    "Participant 4,Di Fox,Submitted,Default group,,6",
  ];
  const blind = named.map((line) => line.replace(/,[^,]*/, ""));
  const translated = ([header, ...rows]) => [header.replace(/\w+/g, "x$&"), ...rows];
  const gradedIn = async (sheet, people) =>
    (await fill(sheet.join("\n"), "moodle", people)).lines.flatMap(
      (line) => /(\d),.*,4\.00,/.exec(line)?.[1] ?? [],
    );

  test.each([
    ["with names", named],
    ["marked blind", blind],
    ["with names, in another language", translated(named)],
    ["marked blind, in another language", translated(blind)],
  ])("goes to its members, and not to the participant who has its id: %s", async (_, sheet) => {
    expect(await gradedIn(sheet, [["2", "RD team"]])).toEqual(["1", "3"]);
    expect(
      await gradedIn(sheet, [
        ["0", "Default group"],
        ["2", "Team Z"],
      ]),
    ).toEqual(["4"]);
  });

  test("goes to each member by id where an older Moodle gave each a copy", async () => {
    expect(await gradedIn(named, [["2", "Team B-Bob Team"]])).toEqual(["2"]);
    expect(await gradedIn(blind, [["2", "Team B-Participant"]])).toEqual(["2"]);
  });

  test("goes to nobody where two groups have one name", async () => {
    expect(
      await gradedIn(blind, [
        ["7", "Team B"],
        ["8", "Team B"],
      ]),
    ).toEqual([]);
  });
});

test.each(["Exam", "41", "exam (41)"])("Canvas's column %s alone is filled in", async (column) => {
  expect((await fill(CANVAS.join("\n"), "canvas", [["11", "leeann"]], { column })).lines).toEqual(
    CANVAS.map((line) => line.replace("4.00,,", "4.00,20.00,")),
  );
});

test.each([
  [
    CANVAS.join("\n"),
    "canvas",
    /several assignments; choose with --column from "Quiz \(40\)", "Exam \(41\)"/,
  ],
  [MOODLE.join("\n"), "canvas", /sheet is from moodle, and the download is from canvas/],
  [
    MOODLE.join("\n").replace("Maximum Grade", "Scale").replaceAll("6.00", "Pass"),
    "moodle",
    /on a scale/,
  ],
  ["name,mark,note\nAnn,1,", "plain", /neither Moodle's/],
  [Buffer.from([0xc0, 0xed, 0xe0]), "moodle", /--encoding/],
])("a sheet that cannot be filled in says why: %#", async (sheet, system, message) => {
  await expect(fill(sheet, system, [])).rejects.toThrow(message);
});

const cellsOf = (lines) => parseSheet(lines.join("\n")).rows;
const saved = (rows) => printSheet({ rows, lineEnd: "\n" });

test("columns in another order are read, and Canvas gets its own first again", async () => {
  const reversed = (lines) => saved(cellsOf(lines).map((row) => ["", ...row.toReversed()]));
  const canvas = await fill(reversed(CANVAS), "canvas", [["11", "leeann"]], { column: "Exam" });
  expect(canvas.lines.slice(0, 3)).toEqual([
    "Student,ID,SIS Login ID,Section,Current Score,Exam (41),Quiz (40)",
    "    Points Possible,,,,(read only),30.00,5.00",
    '"Lee, Ann",11,al7,A,80,20.00,4.00',
  ]);
  const moodle = await fill(reversed(MOODLE), "moodle", ANNS);
  expect(moodle.lines[2]).toBe(
    "Participant 12,Ann Lee,See me,-,-,Yes,6.00,4.00,Submitted,al8@example.org",
  );
});

test.each(["11.0", '"11,00"', "1.1E+01"])(
  "the id 11, saved as %s, is matched and written back",
  async (id) => {
    const sheet = CANVAS.join("\n").replace(",11,", `,${id},`).replace("4.00", '"4,5"');
    const { lines } = await fill(sheet, "canvas", [["11", "leeann"]], { column: "Exam" });
    expect(lines[2]).toBe('"Lee, Ann",11,al7,A,4.5,20.00,80');
  },
);

test("an id that a spreadsheet has rounded is refused", async () => {
  await expect(fill(CANVAS.join("\n").replace(",11,", ",1.2E+11,"), "canvas", [])).rejects.toThrow(
    /rounded the id "1.2E\+11"/,
  );
});

test("an Excel workbook is read as its first sheet", async () => {
  const cell = (text, row, column) => {
    const place = `r="${"ABCDEFG"[column]}${row + 1}"`;
    return /^\d/.test(text)
      ? `<c ${place}><v>${text}</v></c>`
      : `<c ${place} t="inlineStr"><is><t>${text}</t></is></c>`;
  };
  const rows = cellsOf(CANVAS).map(
    (row, at) =>
      `<row r="${at + 1}">${row.map((text, column) => text && cell(text, at, column)).join("")}</row>`,
  );
  const relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const workbook = zipBytes({
    "xl/workbook.xml": `<workbook xmlns:r="${relationships}"><sheets><sheet name="A" r:id="a"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="${relationships}/worksheet" Target="worksheets/a.xml"/></Relationships>`,
    "xl/worksheets/a.xml": `<worksheet><sheetData>${rows.join("")}</sheetData></worksheet>`,
  });
  const { lines } = await fill(workbook, "canvas", [["11", "leeann"]], { column: "Exam" });
  expect(lines[2]).toBe('"Lee, Ann",11,al7,A,4,20.00,80');
});
