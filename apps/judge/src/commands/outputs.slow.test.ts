import { randomUUID } from "node:crypto";
import { once } from "node:events";
import {
  appendFileSync,
  existsSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { describe, expect, test, vi } from "vitest";
import {
  onLinux,
  processesNamed,
} from "../../../../packages/grader/src/running/runner.test-support.js";
import { folderOf, snapshotOf } from "../../../../packages/grader/src/grader.test-support.js";
import { judge, startJudge } from "../judge.test-support.js";

const ECHO = 'console.log(require("fs").readFileSync(0, "utf8"))';
const CANVAS = "Student,ID,Exam (4)\nPoints Possible,,100\n";

function course(files = {}) {
  const cwd = folderOf({
    "class/ann/main.cjs": ECHO,
    "class/bob.cjs": 'console.log("a")',
    "java/src/Main.java": "class Main { public static void main(String[] a) {} }",
    "exam/data/secret/1.in": "a",
    "exam/data/secret/1.ans": "a",
    "exam/data/secret/2.in": "b",
    "exam/data/secret/2.ans": "b",
    ...files,
  });
  return {
    cwd,
    at: (name) => path.join(cwd, name),
    read: (name) => readFileSync(path.join(cwd, name), "utf8"),
    run: (line) => judge([...line.split(" "), "--problem", "exam"], "", { cwd }),
  };
}

test.each([
  ["check java --pack java/src/Main.java", "a part of the submission"],
  ["check class/ann --html class/ann/main.cjs", "a part of the submission"],
  ["check class/bob.cjs --gradescope class/bob.cjs", "the submission"],
  ["check class/ann --html exam/data/secret/1.ans", "a part of the problem"],
  ["grade class --csv exam/data/secret/1.ans", "a part of the problem"],
  ["grade class --junit class/bob.cjs", "a part of the class"],
  ["grade class --feedback class/ann", "a part of the class"],
  ["grade class --csv sheet.csv --gradebook sheet.csv --gradebook-out out.csv", "--gradebook"],
])("%s would replace an input, and is refused even with --force", (line, input) => {
  const { cwd, run } = course({ "sheet.csv": CANVAS });
  const before = snapshotOf(cwd);
  expect(run(`${line} --force`)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(`would overwrite ${input}; give another name`),
  });
  expect(snapshotOf(cwd)).toEqual(before);
});

test.each([
  ["grade class --csv", "roster.csv"],
  ["grade class --html", "notes.html"],
  ["grade class --feedback", "download.zip"],
  ["check class/ann --gradescope", "results.json"],
  ["check java --pack", "upload.zip"],
])("%s replaces somebody else's %s only with --force, and then its own freely", (line, file) => {
  const { at, read, run } = course({ [file]: "mine" });
  const refusal = {
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(`^games-judge: ${file}: .*did not write.*--force\n$`),
  };
  expect(run(`${line} ${file}`)).toEqual(refusal);
  expect(read(file)).toBe("mine");
  run(`${line} ${file} --force`);
  expect(read(file)).not.toBe("mine");
  expect(run(`${line} ${file}`).stderr).not.toContain("--force");
  appendFileSync(at(file), "a remark");
  expect(run(`${line} ${file}`)).toEqual(refusal);
});

test.skipIf(process.platform === "win32")("a link is judged by the file that it leads to", () => {
  const { at, run } = course();
  symlinkSync(at("class/bob.cjs"), at("grades.csv"));
  expect(run("grade class --csv grades.csv --force").stderr).toContain("a part of the class");
});

test("reports may lie in the class's folder, and be written again there", () => {
  const { run } = course();
  const line = "grade class --csv class/grades.csv --feedback class/pages --extract class/sources";
  run(line);
  expect(run(line)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^ann .*\nbob .*\n$/),
  });
});

test("notes beside the pages and the sources stay, and those among them stop the run", () => {
  const { at, read, run } = course({ "pages/notes.txt": "mine" });
  const line = "grade class --feedback pages --extract sources";
  run(line);
  writeFileSync(at("sources/notes.txt"), "mine");
  rmSync(at("class/ann/main.cjs"));
  writeFileSync(at("class/ann/new.cjs"), ECHO);
  expect(run(line).status).toBe(0);
  expect([read("pages/notes.txt"), read("sources/notes.txt")]).toEqual(["mine", "mine"]);
  expect(Object.keys(snapshotOf(at("sources/ann")))).toEqual(["new.cjs"]);

  for (const file of ["sources/ann/notes.txt", "pages/bob.html"]) {
    writeFileSync(at(file), "mine");
    expect(run(line)).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(`${path.normalize(file)}: --`),
    });
    expect(read(file)).toBe("mine");
    rmSync(at(file));
  }
});

test("a run in which nobody gets a mark replaces no report", () => {
  const { read, run } = course();
  run("grade class --csv old.csv");
  expect(run("grade class --csv old.csv --wrap no-such-program").stderr).toMatch(/left as it was/);
  expect(read("old.csv")).toContain("ann,100");
});

onLinux.each(["SIGINT", "SIGHUP"])(
  "%s leaves the earlier reports, and writes only new ones",
  async (signal) => {
    const { cwd, at, read, run } = course();
    const flags = "--csv grades.csv --feedback pages --extract sources";
    run(`grade class ${flags}`);
    const reports = () => [read("grades.csv"), snapshotOf(at("pages")), snapshotOf(at("sources"))];
    const before = reports();
    const name = randomUUID();
    writeFileSync(at("class/ann/main.cjs"), "");
    writeFileSync(at("class/bob.cjs"), `process.title = "${name}"; setTimeout(() => {}, 60000)`);
    const line = `grade class ${flags} --junit new.xml --problem exam --jobs 1 --time-limit 60`;
    const child = startJudge(line.split(" "), { cwd });
    await vi.waitUntil(() => processesNamed(name).length > 0, 60_000);
    // Nobody is listening, as when the terminal has been closed.
    child.stdout.destroy();
    child.stderr.destroy();
    child.kill(signal);
    await once(child, "exit");
    expect(reports()).toEqual(before);
    expect(read("new.xml")).toContain('name="ann"');
  },
);

describe("the gradebook", () => {
  const LINE = "grade class --gradebook in.csv --gradebook-out out.csv";
  const sheet = (ann, bob) => `${CANVAS}Ann,1,${ann}\nBob,2,${bob}\n`;

  test("keeps what a person put there, and lists it beside the new mark", () => {
    const { read, run } = course({ "in.csv": sheet("EX", "88") });
    expect(run(LINE).stderr).toMatch(
      /stay, unless you empty them or give --replace-grades: Ann: EX, and the judge gives 100.00; Bob: 88, and the judge gives 50.00\n/,
    );
    expect(read("out.csv")).toBe(sheet("EX", "88"));
    expect(run(`${LINE} --replace-grades`).stderr).toMatch(
      /gradebook: Ann: EX is now 100.00; Bob: 88 is now 50.00\n/,
    );
    expect(read("out.csv")).toBe(sheet("100.00", "50.00"));
  });

  test("replaces the number that it last wrote, and a rerun lists the marks that changed", () => {
    const { at, read, run } = course({ "in.csv": sheet("", "") });
    run(LINE);
    // The site gives the grades back in its own way, and Ann's has been changed on appeal.
    writeFileSync(at("in.csv"), sheet("95", "50"));
    writeFileSync(at("class/bob.cjs"), ECHO);
    const { stderr } = run(LINE);
    expect(stderr).toMatch(/^Marks that changed since the last run: Bob: 1 of 2 is now 2 of 2\n/);
    expect(read("out.csv")).toBe(sheet("95", "100.00"));

    // The same export is filled in once more, though it still has the first run's 50.
    writeFileSync(at("class/bob.cjs"), "");
    run(LINE);
    expect(read("out.csv")).toBe(sheet("95", "0.00"));
    // In a new export, a 50 is one that a person has put back.
    writeFileSync(at("in.csv"), sheet("95", "50"));
    run(LINE);
    expect(read("out.csv")).toBe(sheet("95", "50"));
  });

  test("keeps every grade once the record of what it wrote is gone", () => {
    const { at, read, run } = course({ "in.csv": sheet("", "") });
    run(LINE);
    writeFileSync(at("in.csv"), read("out.csv"));
    writeFileSync(at("class/bob.cjs"), ECHO);
    rmSync(path.join(process.env.GAMES_HOME, "written"), { recursive: true });
    run(`${LINE} --force`);
    expect(read("out.csv")).toBe(sheet("100.00", "50.00"));
  });

  test("replaces its own comment in Moodle, but not one that a person has added to", () => {
    const header = "Identifier,Full name,Grade,Maximum Grade,Feedback comments";
    const { at, read, run } = course({
      "in.csv": `${header}\nParticipant 1,Ann,,10,\nParticipant 2,Bob,,10,\n`,
    });
    run(LINE);
    writeFileSync(at("in.csv"), read("out.csv").replace("is right.", "is right. Well done!"));
    writeFileSync(at("class/bob.cjs"), ECHO);
    run(LINE);
    expect(read("out.csv")).toMatch(/Ann,.*Well done!\n.*Bob,10.00,10,Score 100 of 100/);
  });
});

test("check finishes a swap of the tests that was cut short, and marks against the new ones", () => {
  const { at, run } = course({
    "exam/data/secret/.games-judge-swap/new/1.ans": "new",
    "exam/data/secret/.games-judge-swap/gone/2.in": "",
    "exam/data/secret/.games-judge-swap/gone/2.ans": "",
    "exam/data/secret/1.in": "new",
  });
  expect(run("check class/ann").stdout).toMatch(/^accepted: 1 of 1/);
  expect(snapshotOf(at("exam/data/secret"))).toEqual({ "1.in": "new", "1.ans": "new" });
  expect(existsSync(at("exam/data/secret/.games-judge-swap"))).toBe(false);
});

test("a run with --replace-grades does not let the next one replace them", () => {
  const { read, run } = course({ "sheet.csv": `${CANVAS}bob,2,88\n` });
  run("grade class --gradebook sheet.csv --gradebook-out trial.csv --replace-grades");
  run("grade class --gradebook sheet.csv --gradebook-out final.csv");
  expect(read("trial.csv")).toContain("bob,2,50.00");
  expect(read("final.csv")).toContain("bob,2,88");
});

test("a second download of a class is compared with the first, and leaves no old page unnamed", () => {
  const { at, run } = course({
    "class/cy.cjs": "",
    "again/bob.cjs": ECHO,
    "again/cy.cjs": Buffer.from('throw "\xc4"', "latin1"),
  });
  run("grade class --feedback pages");
  const { stderr } = run("grade again --feedback pages");
  expect(stderr).toContain("bob: 1 of 2 is now 2 of 2");
  expect(stderr).toContain("still in the folder of --feedback: ann.html");
  expect(existsSync(at("pages/cy.html"))).toBe(false);
});
