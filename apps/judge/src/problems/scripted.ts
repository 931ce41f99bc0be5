import type { Problem, Reasoning } from "../model/problem.js";

export const scriptOf = (lines: readonly string[]): string =>
  lines.map((line) => `${line}\n`).join("");

/** What the reference prints for each line, after what it prints before the first. */
function outputsOf(problem: Problem, lines: readonly string[]): string[] {
  const outputs: string[] = [];
  let printed = "";
  const session = problem.session({
    print: (text) => (printed += text),
    note: () => undefined,
    error: () => undefined,
  });
  for (let at = 0, more = true; ; at++) {
    outputs.push(printed);
    printed = "";
    const line = lines[at];
    if (line === undefined || !more) return outputs;
    more = session.feed(line);
  }
}

export function expectedOutput(problem: Problem, lines: readonly string[]): string {
  return outputsOf(problem, lines).join("");
}

export interface Cause extends Reasoning {
  /** The script's line that printed it, from 1; 0 for what is printed before any is read. */
  readonly inputLine: number;
}

/** A place in the output, counted from 0. The column matters: a prompt shares its line with the answer. */
export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Why the reference prints what it does at a place in its output. */
export function causeOf(problem: Problem, lines: readonly string[], place: Place): Cause {
  const outputs = outputsOf(problem, lines);
  const explain = problem.explainer();
  let [line, column] = [0, 0];
  for (let inputLine = 0; ; inputLine++) {
    const reasoning = explain(lines[inputLine - 1]);
    const printed = (outputs[inputLine] ?? "").split("\n");
    line += printed.length - 1;
    column = (printed.length > 1 ? 0 : column) + (printed.at(-1)?.length ?? 0);
    const isPast = line > place.line || (line === place.line && column > place.column);
    if (isPast || inputLine === outputs.length - 1) return { ...reasoning, inputLine };
  }
}
