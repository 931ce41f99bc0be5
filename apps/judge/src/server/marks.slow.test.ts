import { unzipSync } from "fflate";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import {
  scratch,
  snapshotOf,
  zipBytes,
} from "../../../../packages/grader/src/grader.test-support.js";
import { judge } from "../judge.test-support.js";
import {
  greetings,
  post,
  REWORDED,
  RIGHT,
  scoresAt,
  send,
  startClass,
  startServer,
  textAt,
} from "./server.test-support.js";

const MOODLE = `Identifier,Full name,Status,Grade,Maximum Grade,Feedback comments
Participant 11,Ann Lee,,,6.00,
Participant 12,Bo Li,,,6.00,
Participant 13,Cy Po,,4.50,6.00,
`;
const WORDING = { rule: "Greet: Hello <name>", wording: "Hi <name>" };

function gradedAgain(...args) {
  const { students } = JSON.parse(judge(["grade", "--json", ...args]).stdout);
  return Object.fromEntries(students.map(({ student, score }) => [student, score]));
}

test("the best attempt counts, and the instructor's changes last through a regrade, a restart and grade", async () => {
  const { links, home, folder, stop } = await startClass(MOODLE);
  const [ann, bo, cy] = links;
  await send(ann, RIGHT);
  expect((await send(ann, "console.log(1)")).score).toBe(0);
  expect((await send(bo, REWORDED)).score).toBe(50);
  await send(cy, REWORDED);
  await post(`${home}/students/3-cy-po/mark`, { score: "75,5", comment: "On <b>appeal</b>" });
  expect(await scoresAt(home)).toEqual({ "Ann Lee": 100, "Bo Li": 50, "Cy Po": 75.5 });

  await post(`${home}/wording`, WORDING);
  const scores = { "Ann Lee": 100, "Bo Li": 100, "Cy Po": 75.5 };
  expect(await scoresAt(home)).toEqual(scores);
  expect(await textAt(home)).toContain("Bo Li</a>: 50 is now 100");
  expect(await textAt(cy)).toContain("On &lt;b>appeal");
  expect(await textAt(`${home}/gradebook.csv`)).toMatch(/Bo Li,,6.00,.*\n.*Cy Po,,4.50,/);
  expect(await textAt(`${home}/gradebook.csv?replace`)).toMatch(
    /Cy Po,,4.53,.*changed the score from 100 to 75.5/,
  );

  await stop("SIGKILL");
  const stored = snapshotOf(folder);
  expect(gradedAgain(folder)).toEqual(scores);
  expect(snapshotOf(folder)).toEqual(stored);
  await startServer([folder]);
  expect(await scoresAt(home)).toEqual(scores);
  await post(`${home}/wording`, { ...WORDING, undo: "yes" });
  await post(`${home}/students/3-cy-po/mark`, { undo: "yes" });
  expect(await scoresAt(home)).toEqual({ "Ann Lee": 100, "Bo Li": 50, "Cy Po": 50 });
});

test("late work is taken with its penalty, until the student is given more time", async () => {
  const due = new Date(Date.now() - 30 * 3600_000).toISOString();
  const { links, home } = await startClass(undefined, ["--due", due, "--late-penalty", "10"]);
  expect(await send(links[0], RIGHT)).toMatchObject({
    score: 80,
    remarks: ["It came 2 days late, which costs 20% of its score of 100."],
  });
  await send(links[1], RIGHT);
  await post(`${home}/students/1-ann-lee/due`, { due: "2999-01-01" });
  expect(await scoresAt(home)).toEqual({ "Ann Lee": 100, "Bo Li": 80 });
  expect((await post(`${home}/due`, { due: "2027-02-30", penalty: "0" })).error).toContain(
    "is no time",
  );
});

test("a regrade reads the problem again, and so does a start; a broken one changes nothing", async () => {
  const { links, home, problem, folder, stop } = await startClass();
  await send(links[0], REWORDED);
  const grading = path.join(problem, "grading.yaml");
  const text = readFileSync(grading, "utf8");
  writeFileSync(grading, "rules: [");
  expect((await post(`${home}/regrade`)).error).toMatch(/nothing was regraded: .*grading.yaml:1/);
  writeFileSync(grading, text.replace("answer: One", "answer: One, points: 3"));
  await post(`${home}/regrade`);
  expect(await scoresAt(home)).toEqual({ "Ann Lee": 75 });
  await stop();
  writeFileSync(grading, text);
  await startServer([folder]);
  expect(await scoresAt(home)).toEqual({ "Ann Lee": 50 });
});

test("a course site's download is marked, and gives the gradebook and the feedback", async () => {
  const { home, links } = await startClass("Ann Lee\n", [
    "--due",
    "2020-01-01",
    "--late-penalty",
    "50",
  ]);
  const download = zipBytes({
    "Ann Lee_11_assignsubmission_file/work.zip": zipBytes({ "main.js": RIGHT }),
    "Bo Li_12_assignsubmission_file/main.js": REWORDED,
    "Cy Po_13_assignsubmission_file/work.zip": "damaged",
  });
  expect((await post(`${home}/import`, {}, { "all.zip": download })).text).toMatch(
    /Not taken: Cy Po \(work.zip: the zip is broken/,
  );
  await post(`${home}/import`, {}, { "all.zip": download });
  expect(await scoresAt(home)).toEqual({ "Ann Lee": 100, "Bo Li": 50 });
  expect(await textAt(links[0])).not.toContain("Attempt 2");
  expect((await post(`${home}/gradebook`, {}, { "a.csv": "a,b" })).error).toContain(
    "neither Moodle",
  );
  await post(`${home}/gradebook`, {}, { "a.csv": MOODLE });
  expect(await textAt(`${home}/gradebook.csv`)).toMatch(/Ann Lee,,6.00,.*\n.*Bo Li,,3.00,/);
  const feedback = unzipSync(
    new Uint8Array(await (await fetch(`${home}/feedback.zip`)).arrayBuffer()),
  );
  expect(Object.keys(feedback)).toEqual([
    expect.stringMatching(/^Ann Lee_11_/),
    expect.stringMatching(/^Bo Li_12_/),
  ]);
});

test("a group's work goes to each of its members, whose marks can then be changed one by one", async () => {
  const sheet = `Identifier,Full name,Status,Group,Grade,Maximum Grade
Participant 1,Ann Lee,,Team A,,10.00
Participant 2,Bo Li,,Team B,,10.00
Participant 3,Cy Po,,Team B,,10.00
`;
  const { home } = await startClass(sheet);
  const download = zipBytes({
    "Team A_2_assignsubmission_file/main.js": REWORDED,
    "Team B_1_assignsubmission_file/main.js": RIGHT,
  });
  await post(`${home}/import`, {}, { "all.zip": download });
  await post(`${home}/students/3-cy-po/mark`, { score: "35" });
  expect(await scoresAt(home)).toEqual({ "Ann Lee": 50, "Bo Li": 100, "Cy Po": 35 });
  expect((await textAt(`${home}/gradebook.csv`)).match(/[\d.]+(?=,10.00)/g)).toEqual([
    "5.00",
    "10.00",
    "3.50",
  ]);
});

test("a folder of the first format opens whole", async () => {
  const folder = path.join(scratch(), "class");
  cpSync(fileURLToPath(new URL("samples/format-1", import.meta.url)), folder, { recursive: true });
  const { instructor } = await startServer([folder, "--problem", greetings(), "--port", "0"]);
  expect(await scoresAt(`${instructor}/greetings`)).toEqual({ "Ann Lee": 90, "Bo Li": 40 });
  expect(await textAt(new URL(`/s/${"a".repeat(32)}`, instructor))).toContain("1 day late");
});
