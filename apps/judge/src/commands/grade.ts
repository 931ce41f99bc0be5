import { accessSync, constants, existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isatty } from "node:tty";
import { reasonOf, visible } from "@games/core/text";
import pLimit from "p-limit";
import type { ExitStatus } from "../failure.js";
import { isClutter } from "../files/files.js";
import { listFolder } from "../files/folder.js";
import { isOneSolution } from "../intake/one-solution.js";
import { loadSubmission } from "../intake/submission.js";
import { mark, unopened, type GradingContext } from "../marking/mark.js";
import { SubmissionError } from "../model/judge-error.js";
import type { Problem } from "../model/problem.js";
import { noMark, type CheckResult, type Graded } from "../model/result.js";
import { toHtml } from "../reports/html.js";
import { clip } from "../reports/lines.js";
import { toCsv, toJunit } from "../reports/tables.js";
import { mainFault } from "../reports/text.js";
import { createContext, type GradingFlags } from "./context.js";
import { exitOnSignals, print, Progress } from "./terminal.js";

/** A folder with more is no single solution. */
const MOST_IN_ONE_SOLUTION = 5000;

const FORMATS = { csv: toCsv, html: toHtml, junit: toJunit };
type Format = keyof typeof FORMATS;

export type GradeFlags = GradingFlags & Readonly<Partial<Record<Format, string>>>;

function about<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    throw new Error(`${file}: ${reasonOf(cause)}`, { cause });
  }
}

/** Better found now than after the whole class has been judged. */
function checkWritable(file: string): void {
  if (existsSync(file) && statSync(file).isDirectory())
    throw new Error("this is a folder, not a file");
  const place = existsSync(file) ? file : path.dirname(file);
  if (!existsSync(place)) throw new Error("its folder does not exist");
  accessSync(place, constants.W_OK);
}

function listSubmissions(
  folder: string,
  own: readonly string[],
): { student: string; source: string }[] {
  if (!statSync(folder).isDirectory())
    throw new Error("this is a file, and grade needs a folder of submissions");
  const entries = readdirSync(folder, { withFileTypes: true })
    .filter(
      ({ name }) =>
        !isClutter(name) &&
        !name.startsWith(".") &&
        !own.some((file) => path.resolve(file) === path.resolve(folder, name)),
    )
    .map((entry) => ({
      name: entry.name,
      stem: entry.isDirectory() ? entry.name : path.parse(entry.name).name,
    }))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  if (entries.length === 0) throw new Error("there are no submissions here");
  return entries.map(({ name, stem }) => ({
    student: entries.filter((other) => other.stem === stem).length > 1 ? name : stem,
    source: path.join(folder, name),
  }));
}

async function refuseOneSolution(folder: string): Promise<void> {
  const looking = async (): Promise<boolean> =>
    isOneSolution(listFolder(folder, { mostEntries: MOST_IN_ONE_SOLUTION }));
  if (await looking().catch(() => false))
    throw new Error(`${folder} looks like one solution, and grade takes a class; use check for it`);
}

async function markOne(context: GradingContext, source: string): Promise<CheckResult> {
  try {
    return await mark(context, await loadSubmission(source, context));
  } catch (cause) {
    const reason = reasonOf(cause).replace(source, () => path.basename(source));
    return cause instanceof SubmissionError ? unopened(context, reason) : noMark(reason);
  }
}

function printTable(results: readonly Graded[]): void {
  const width = Math.min(40, Math.max(0, ...results.map(({ student }) => visible(student).length)));
  // A terminal that does not know its width says 0.
  const columns = (isatty(1) && process.stdout.columns) || Infinity;
  for (const result of results) {
    const lead = [
      visible(result.student).padEnd(width),
      `${result.score ?? ""}`.padStart(3),
      result.verdict.padEnd(15),
    ].join("  ");
    const room = Math.max(20, Math.min(120, columns - lead.length - 3));
    print(`${`${lead}  ${clip(visible(mainFault(result)), room)}`.trimEnd()}\n`);
  }
}

export async function grade(
  problem: Problem,
  folder: string,
  flags: GradeFlags,
): Promise<ExitStatus> {
  const reports = (Object.keys(FORMATS) as Format[]).flatMap((format) =>
    flags[format] === undefined ? [] : [{ format, file: flags[format] }],
  );
  for (const { file } of reports)
    about(file, () => {
      checkWritable(file);
    });
  const submissions = about(folder, () =>
    listSubmissions(folder, [...reports.map(({ file }) => file), flags.tests ?? ""]),
  );
  await refuseOneSolution(folder);
  const context = await createContext(problem, flags);

  const progress = new Progress();
  const graded = new Map<string, Graded>();
  function report(): void {
    progress.stop();
    const results = submissions.flatMap(({ source }) => graded.get(source) ?? []);
    printTable(results);
    if (results.length < submissions.length)
      print(`Only ${results.length} of ${submissions.length} submissions were judged.\n`, 2);
    for (const { format, file } of reports) {
      about(file, () => {
        writeFileSync(file, FORMATS[format](results, submissions.length));
      });
    }
  }
  exitOnSignals(report);

  progress.show("Grading", 0, submissions.length);
  await pLimit(context.runner.jobs).map(submissions, async ({ student, source }) => {
    graded.set(source, { student, ...(await markOne(context, source)) });
    progress.show("Grading", graded.size, submissions.length);
  });
  report();
  const unmarked = [...graded.values()].filter(({ verdict }) => verdict === "judge-error");
  const [first] = unmarked;
  if (first)
    throw new Error(
      `judge-error: ${unmarked.length} of ${graded.size} have no mark: ${mainFault(first)}`,
    );
  return 0;
}
