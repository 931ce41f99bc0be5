import { exitOnSignals, printLines, Progress } from "../commands/terminal.js";
import type { ExitStatus } from "../failure.js";
import { createContext, type GradingFlags } from "../grader/context.js";
import { isKnownLanguage } from "../languages/index.js";
import type { GradingContext } from "../marking/grading-context.js";
import { mark } from "../marking/mark.js";
import type { CheckResult, Verdict } from "../model/result.js";
import { loadProblem, type Solution } from "../problem-files/load.js";
import { clip, type Line } from "../reports/lines.js";
import { mainFault } from "../reports/text.js";

const FAILURES: readonly Verdict[] = [
  "wrong-answer",
  "runtime-error",
  "time-limit",
  "memory-limit",
  "output-limit",
  "structure-error",
];

/** The verdicts that each folder of `submissions/` allows. The format counts memory as a run-time error. */
const WANTED = new Map<string, readonly Verdict[]>([
  ["accepted", ["accepted"]],
  ["wrong_answer", ["wrong-answer"]],
  ["run_time_error", ["runtime-error", "memory-limit"]],
  ["time_limit_exceeded", ["time-limit"]],
  ["memory_limit_exceeded", ["memory-limit"]],
  ["output_limit_exceeded", ["output-limit"]],
  ["compile_error", ["compile-error"]],
  ["structure_error", ["structure-error"]],
  ["brute_force", ["time-limit", "runtime-error", "memory-limit"]],
  ["partially_accepted", FAILURES],
  ["rejected", FAILURES],
]);

/** A folder with a wrong name is told of these, as the commonest. */
const USUAL_FOLDERS = "accepted, wrong_answer, run_time_error, time_limit_exceeded or rejected";
const TEXT_SHOWN = 400;

interface Outcome {
  readonly status: ExitStatus;
  readonly text: string;
}

function describeFailure(result: CheckResult): string {
  const { counterexample, tests } = result;
  const difference = counterexample?.difference;
  if (difference && counterexample.ending === null) {
    return `data/${counterexample.test}.ans:${difference.line} has ${JSON.stringify(difference.expected)}, and it prints ${JSON.stringify(difference.actual)}`;
  }
  if (counterexample) return `on data/${counterexample.test}.in it ${counterexample.ending}`;
  const unit = tests.find(({ message }) => message !== undefined);
  return unit ? `${unit.name}: ${unit.message}` : mainFault(result);
}

async function verifyOne({ group, files }: Solution, context: GradingContext): Promise<Outcome> {
  const wanted = WANTED.get(group);
  if (!wanted) {
    return {
      status: 2,
      text: `not run: ${group} names no verdict; use ${USUAL_FOLDERS}`,
    };
  }
  if (![...files.keys()].some(isKnownLanguage)) {
    return { status: 2, text: "not run: the judge does not know its language" };
  }
  const result = await mark(context, { files, findings: [] });
  const { verdict } = result;
  if (wanted.includes(verdict)) return { status: 0, text: verdict };
  if (verdict === "judge-error") return { status: 2, text: `judge-error: ${mainFault(result)}` };
  const reason = verdict === "accepted" ? "no test catches it" : describeFailure(result);
  const takesManyFailures = wanted.length > 2;
  const shouldBe = takesManyFailures ? "rejected" : wanted[0];
  return { status: 1, text: `${verdict}, and should be ${shouldBe}: ${reason}` };
}

export async function verify(source: string, flags: GradingFlags): Promise<ExitStatus> {
  const progress = new Progress();
  exitOnSignals(() => {
    progress.stop();
  });
  const problem = await loadProblem(source, flags.encoding);
  const { solutions } = problem;
  if (solutions.length === 0) {
    throw new Error(`${source} has nothing under submissions/ to verify it with`);
  }
  // Without its reference, which would turn a failing accepted solution into a judge-error.
  const context = { ...(await createContext(problem, flags)), problem, shrinkSeconds: 0 };
  await context.runner.checkSandbox();
  const lines: Line[] = [];
  const statuses = new Set<ExitStatus>();
  for (const [at, solution] of solutions.entries()) {
    progress.show("Verifying", at, solutions.length);
    const { status, text } = await verifyOne(solution, context);
    statuses.add(status);
    lines.push({
      text: `${status === 0 ? "ok    " : "NOT OK"}  ${solution.name}: ${clip(text, TEXT_SHOWN)}`,
      tone: status === 0 ? "good" : "bad",
    });
  }
  progress.stop();
  printLines(lines);
  if (statuses.has(1)) return 1;
  return statuses.has(2) ? 2 : 0;
}
