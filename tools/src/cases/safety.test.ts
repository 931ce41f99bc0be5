import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { JUDGE } from "../paths.js";
import { casePath, run } from "./run.test-support.js";

test.each(["named.csv", "blind.csv"])(
  "moodle-groups/%s gives each member their group's grade",
  (sheet) => {
    const home = mkdtempSync(path.join(tmpdir(), "games-cases-"));
    onTestFinished(() => rmSync(home, { recursive: true }));
    vi.stubEnv("GAMES_HOME", home);
    const at = (name) => casePath("moodle-groups", name);
    const out = path.join(home, "out.csv");
    const sheets = ["--gradebook", at(sheet), "--gradebook-out", out];
    run(JUDGE, ["grade", at("download"), "--tests", at("tests"), ...sheets]);
    const grades = readFileSync(out, "utf8").match(/(?<=Team \w,)[\d.]*/g);
    expect(grades).toEqual(["100.00", "0.00", "100.00"]);
  },
);

test.each([[[]], [["--encoding", "windows-1252"]]])(
  "causes/java-latin1 is right, with %j",
  (flags) => {
    const at = (name) => casePath("causes/java-latin1", name);
    const { stdout } = run(JUDGE, [
      "check",
      at("work"),
      "--tests",
      at("tests"),
      "--json",
      ...flags,
    ]);
    expect(JSON.parse(stdout)).toMatchObject({ verdict: "accepted", score: 100 });
  },
);
