import { readFileSync } from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { expect } from "vitest";
import {
  example,
  fileOf,
  mapFiles,
  scratch,
  testWith,
  zipBytes,
} from "../../../../packages/grader/src/grader.test-support.js";
import { judge } from "../judge.test-support.js";

const read = (...parts) => readFileSync(path.join(...parts), "utf8");

testWith("javac", "-version")(
  "Canvas's zip of loose Java files goes to a gradebook, pages and tidy sources",
  () => {
    const loose = (prefix, ...edits) =>
      mapFiles(example("monsters-java", ...edits), (name, text) => [
        `${prefix}_500_${path.basename(name, ".java")}-1.java`,
        text,
      ]);
    const download = fileOf(
      "submissions.zip",
      zipBytes({ ...loose("leeann_11"), ...loose("libob_LATE_13", ["prepare(enemy);", ""]) }),
    );
    const sheet = fileOf(
      "in.csv",
      'Student,ID,Section,Exam (4)\nPoints Possible,,,30\n"Lee, Ann",11,A,\n"Li, Bob",13,A,\n"Wu, Cat",14,A,\n',
    );
    const out = scratch();
    const flags = [
      "--gradebook",
      sheet,
      "--gradebook-out",
      "out.csv",
      "--feedback",
      "pages.zip",
      "--extract",
      "sources",
    ];
    const { status, stdout, stderr } = judge(["grade", download, ...flags], "", { cwd: out });
    expect([status, stdout, stderr]).toEqual([
      0,
      expect.stringMatching(/^Lee, Ann +100 +accepted\nLi, Bob +73 /),
      expect.stringMatching(/not in the download.*Wu, Cat/),
    ]);
    expect(read(out, "out.csv")).toMatch(/11,A,30.00\n.*13,A,22.05\n.*14,A,\n$/);
    const pages = mapFiles(unzipSync(readFileSync(path.join(out, "pages.zip"))), (name, bytes) => [
      name,
      Buffer.from(bytes).toString(),
    ]);
    expect(Object.keys(pages)).toEqual([
      "leeann_11_500_feedback.txt",
      "libob_LATE_13_500_feedback.txt",
    ]);
    expect(pages["leeann_11_500_feedback.txt"]).not.toMatch(/Bob| warning: /);
    expect(read(out, "sources/Lee, Ann/models/cards/TrapCard.java")).toBe(
      example("monsters-java")["models/cards/TrapCard.java"],
    );
  },
);
