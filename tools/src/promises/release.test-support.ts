import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { afterAll } from "vitest";
import { ROOT } from "../paths.js";

/** Each release is added here, and never taken away. */
const RELEASE_COMMITS = ["9a7efaf", "3644616"];

const git = (...args) => execFileSync("git", args, { cwd: ROOT, encoding: "utf8" });

/** A shallow clone has no releases to compare with, and its tests are reported as skipped. */
export const RELEASES = RELEASE_COMMITS.map((commit) => {
  const isMissing = spawnSync("git", ["cat-file", "-e", commit], { cwd: ROOT }).status !== 0;
  const files = isMissing ? [] : git("ls-tree", "-r", "--name-only", commit).split("\n");
  return {
    commit,
    isMissing,
    filesLike: (pattern) => files.filter((file) => pattern.test(file)),
    read: (file) => git("show", `${commit}:${file}`),
  };
});

/** Gives a way to write files from which today's packages can be imported. */
export function scratchProject() {
  const reports = path.join(ROOT, "tools/.reports");
  mkdirSync(reports, { recursive: true });
  const folder = mkdtempSync(path.join(reports, "promises-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (name, text) => {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
    return file;
  };
}

/** What a strict compiler says of the files, each error with the text of its line. */
export function typeErrorsIn(files) {
  const program = ts.createProgram(files, {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    types: [],
    allowJs: true,
    checkJs: true,
    skipLibCheck: true,
    noEmit: true,
  });
  return ts.getPreEmitDiagnostics(program).map(({ file, start, messageText }) => ({
    line: file.text.split("\n")[file.getLineAndCharacterOfPosition(start).line],
    message: ts.flattenDiagnosticMessageText(messageText, " "),
  }));
}
