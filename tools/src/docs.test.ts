import { execFileSync, execSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { transformSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { bundle } from "./bundle-size.js";
import { GAMES, JUDGE, ROOT } from "./paths.js";

const under = (folder, ...rest) =>
  readdirSync(path.join(ROOT, folder)).map((name) => path.join(folder, name, ...rest));
const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  "CHANGELOG.md",
  ...under("docs").filter((name) => name.endsWith(".md")),
  ...under("packages", "README.md"),
  "apps/cli/README.md",
  "apps/judge/README.md",
];

/** As GitHub makes them from the headings. */
const anchorsOf = (file) =>
  [...readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

describe.each(PAGES)("%s", (page) => {
  const text = readFileSync(path.join(ROOT, page), "utf8");
  const blocks = (language) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))].map(
      ([, code], at) => [at + 1, code],
    );

  test.each(blocks("ts"))("example %d runs, and prints what its comments say", (_, source) => {
    // The grader is for Node alone, so its example is not bundled as for a browser.
    const input = source.includes("@games/grader")
      ? transformSync(source, { loader: "ts" }).code
      : bundle(source.replaceAll('"./examples/', '"../examples/')).code;
    const printed = execFileSync(process.execPath, ["--input-type=module"], {
      input,
      cwd: path.join(ROOT, "tools"),
      encoding: "utf8",
    });
    const promised = [...source.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => line);
    expect(printed.split("\n").slice(0, promised.length)).toEqual(promised);
  });

  test.each(blocks("console"))("session %d is real", (_, session) => {
    const [, typed, output] = /^\$ (.*)\n([^]*)/.exec(session);
    const command = typed
      .replace("npm start --silent --", `node "${JUDGE}"`)
      .replace(/(?<=^|\| )games /, `node "${GAMES}" `);
    expect(execSync(command, { cwd: ROOT, encoding: "utf8" })).toBe(output);
  });

  test("its links lead to files and headings that exist", () => {
    const links = [...text.matchAll(/\]\(([^)#:]*)(?:#([^)]+))?\)/g)];
    const broken = links.filter(([, target, anchor]) => {
      const file = path.join(ROOT, target === "" ? page : path.join(path.dirname(page), target));
      return !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
