import { visible } from "@games/core/text";
import {
  createGrader,
  gradeClass,
  jsonReport,
  mainFault,
  type ClassOptions,
  type GraderOptions,
  type Problem,
  type StudentResult,
} from "@games/grader";
import { readClassSettings } from "@games/grader/serving";
import { isatty } from "node:tty";
import type { ExitStatus } from "../failure.js";
import { print, watch } from "./terminal.js";

export interface GradeFlags extends Omit<GraderOptions, "problem">, ClassOptions {
  readonly verbose?: true;
  readonly json?: true;
}

const WIDEST_NAME = 40;
const FAULT_WIDTHS = { least: 20, most: 120 };
const VERDICT_WIDTH = "structure-error".length;
const SCORE_WIDTH = "100".length;
const GAP = "  ";

function terminalWidth(): number {
  // A terminal that does not know its width says 0.
  const isKnown = isatty(1) && process.stdout.columns > 0;
  return isKnown ? process.stdout.columns : Infinity;
}

function tableOf(students: readonly StudentResult[]): string {
  const longestName = Math.max(0, ...students.map(({ student }) => visible(student).length));
  const nameWidth = Math.min(WIDEST_NAME, longestName);
  const columns = terminalWidth();
  const rows = students.map((result) => {
    const { student, score, verdict } = result;
    const lead = [
      visible(student).padEnd(nameWidth),
      `${score ?? ""}`.padStart(SCORE_WIDTH),
      verdict.padEnd(VERDICT_WIDTH),
    ].join(GAP);
    const room = columns - lead.length - GAP.length - "…".length;
    const faultWidth = Math.max(FAULT_WIDTHS.least, Math.min(FAULT_WIDTHS.most, room));
    const fault = visible(mainFault(result));
    const row = lead + GAP + (fault.length > faultWidth ? `${fault.slice(0, faultWidth)}…` : fault);
    return `${row.trimEnd()}\n`;
  });
  return rows.join("");
}

/** The problem of a served class, if the folder is one and has only one. */
export function onlyProblemOf(folder: string): string | undefined {
  const [only, ...others] = readClassSettings(folder)?.problems ?? [];
  return others.length === 0 ? only?.source : undefined;
}

/** A row for each student goes to stdout, and all else to stderr. */
export function grade(problem: Problem, source: string, flags: GradeFlags): Promise<ExitStatus> {
  return watch(flags, async ({ signal, onProgress, onLog, stopProgress }) => {
    const grader = await createGrader({ ...flags, problem, onLog });
    const grading = gradeClass(grader, source, { ...flags, signal, onProgress });
    const { results, remarks, failures } = await grading.finally(() => grader.close());
    stopProgress();
    print(flags.json ? jsonReport(results) : tableOf(results.students));
    for (const remark of remarks) print(`${remark}\n`, 2);
    for (const failure of failures) print(`games-judge: ${failure}\n`, 2);
    return failures.length > 0 ? 2 : 0;
  });
}
