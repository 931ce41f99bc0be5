/** Solutions in languages that run straight from their source. */
import path from "node:path";
import type { Files } from "../files/files.js";
import { writeFiles } from "../files/write.js";
import { error } from "../model/result.js";
import { TOOL_LIMITS } from "../running/launch.js";
import { hasFile, type BuildContext, type Language, type Prepared } from "./language.js";

interface ScriptLanguage {
  readonly extension: RegExp;
  readonly usualEntry: string;
  readonly overheadMegabytes: number;
  run(entry: string, memoryMegabytes: number): string[];
  checkSyntax(entry: string): string[];
}

const PYTHON = process.platform === "win32" ? "python" : "python3";
const COMPILE_ONLY =
  "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

const SCRIPTS: readonly ScriptLanguage[] = [
  {
    extension: /\.py$/,
    usualEntry: "main.py",
    overheadMegabytes: 16,
    run: (entry) => [PYTHON, entry],
    // -I keeps the submission's own modules from being imported, so none of its code runs.
    checkSyntax: (entry) => [PYTHON, "-I", "-c", COMPILE_ONLY, entry],
  },
  {
    extension: /\.[cm]?js$/,
    usualEntry: "main.js",
    overheadMegabytes: 96,
    run: (entry, memory) => [process.execPath, `--max-old-space-size=${memory}`, entry],
    checkSyntax: (entry) => [process.execPath, "--check", entry],
  },
];

function findEntries(sources: readonly string[]): readonly string[] {
  const depth = (name: string): number => name.split("/").length;
  for (const usual of ["main", "__main__", "index", "solution", "app"]) {
    const named = sources.filter((name) => path.posix.parse(name).name.toLowerCase() === usual);
    if (named.length > 0)
      return named.filter((name) => depth(name) === Math.min(...named.map(depth)));
  }
  return sources;
}

async function prepareScript(
  files: Files,
  language: ScriptLanguage,
  { scratch, runner }: BuildContext,
): Promise<Prepared> {
  const [found = "", ...others] = findEntries(
    [...files.keys()].filter((name) => language.extension.test(name)),
  );
  if (others.length > 0) {
    const message = `it is unclear which file to run, ${found} or ${others[0] ?? ""}; name one ${language.usualEntry}, or use --cmd`;
    return { verdict: "structure-error", findings: [error(message)] };
  }
  writeFiles(scratch, files);
  // A file's name must not pass for a flag.
  const entry = `./${found}`;
  const syntax = await runner.run(
    { command: language.checkSyntax(entry), folder: scratch, purpose: "build", trusted: true },
    "",
    { limits: TOOL_LIMITS },
  );
  if (syntax.status !== 0) {
    const message = syntax.stderr
      .replaceAll(scratch + path.sep, "")
      .replace(/\n\s+at [^]*/, "")
      .trim();
    return { verdict: "compile-error", findings: [error(message)] };
  }
  const command = language.run(entry, runner.limits.memoryMegabytes);
  return {
    findings: [],
    solution: {
      command,
      folder: scratch,
      purpose: "test",
      overheadMegabytes: language.overheadMegabytes,
    },
  };
}

export const SCRIPT_LANGUAGES = SCRIPTS.map((script): Language => ({
  id: script.usualEntry,
  claims: (submission) => hasFile(submission, script.extension),
  prepare: ({ files = new Map() }, context) => prepareScript(files, script, context),
}));
