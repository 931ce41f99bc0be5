/** Runs the reference on a script, and reads its output as the answers that are known so far. */
import { addFrame, type Grammar } from "../../../grammar/grammar.js";
import type { Program } from "../../../languages/language.js";
import type { Attempt } from "../../../references/references.js";
import { align, type Stretch } from "../../../rules/align.js";
import { getOrCreate } from "../../../support/collections.js";
import { linesOf, scriptOf } from "../../../support/lines.js";
import { hasEndedBadly } from "../../copies.js";
import type { DropReason, Rival } from "../../rivals.js";
import type { WhiteBox } from "../../white-box.js";
import { Answers, type Outcome } from "./answers.js";
import { scriptWordsOf, stepsUpTo, type Step, type Trace } from "./trace.js";

export interface Traced {
  /** Absent unless the script is fair, and every answer is a known one. */
  readonly trace?: Trace;
  readonly reason?: DropReason | undefined;
  readonly lines: readonly string[];
  /** Probably the number of commands up to the first that is unfair or has a new answer. */
  readonly guess: number;
  /**
   * The output ends with an empty line that should be avoided. Checkers ignore it at the very end,
   * so it is fair only if no more output follows.
   */
  readonly endsInBlank: boolean;
}

export class Tracer {
  readonly answers: Answers;
  readonly grammar: Grammar;
  readonly #box: WhiteBox;
  readonly #rivals: readonly Rival[];
  readonly #attempts = new Map<Program, Map<string, Promise<Attempt>>>();
  /** Every line that the reference has printed. */
  readonly printed = new Set<string>();

  constructor(box: WhiteBox, grammar: Grammar, rivals: readonly Rival[]) {
    this.#box = box;
    this.grammar = grammar;
    this.#rivals = rivals;
    this.answers = new Answers(box.code, grammar);
  }

  inputOf(commands: readonly string[]): string {
    return scriptOf(addFrame(this.grammar.frame, commands));
  }

  #attemptBy(program: Program, input: string): Promise<Attempt> {
    const own = getOrCreate(this.#attempts, program, () => new Map<string, Promise<Attempt>>());
    return getOrCreate(own, input, () => this.#box.references.attempt(program, input));
  }

  attempt(commands: readonly string[]): Promise<Attempt> {
    return this.#attemptBy(this.#box.program, this.inputOf(commands));
  }

  /**
   * The places of the commands with one of these outcomes, read as if the output had no empty
   * lines.
   */
  placesOf(
    outcomes: ReadonlySet<Outcome>,
    commands: readonly string[],
    lines: readonly string[],
  ): Set<number> {
    const stretches = this.#align(
      commands,
      lines.filter((line) => line.trim() !== ""),
    ).slice(1, -1);
    return new Set(stretches.flatMap(({ kind }, at) => (kind && outcomes.has(kind) ? at : [])));
  }

  #align(commands: readonly string[], lines: readonly string[]): Stretch<Outcome>[] {
    const words = scriptWordsOf(commands);
    return align(commands, lines, {
      kinds: this.answers.byCommand,
      fits: (message, line) => this.answers.fits(message, line, words),
    });
  }

  /** Without the empty lines at the end, where those are to be avoided. */
  linesOf(output: string): string[] {
    return linesOf(this.#box.references.avoids("") ? output.trimEnd() : output);
  }

  async read(commands: readonly string[]): Promise<Traced> {
    const { output, unfairness } = await this.attempt(commands);
    const lines = this.linesOf(output);
    if (unfairness !== "hang") for (const line of lines) this.printed.add(line);
    const endsInBlank = lines.length < linesOf(output).length;
    const stretches = this.#align(commands, lines);
    const isFrame = (at: number): boolean => at === 0 || at > commands.length;
    const unknown = stretches.findIndex(
      ({ kind, hasUnknownLines }, at) => hasUnknownLines || (!kind && !isFrame(at)),
    );
    if (unfairness === "hang") {
      const guess = stretches.findLastIndex(({ from, to }) => to > from) + 1;
      return { reason: unfairness, lines, endsInBlank, guess };
    }
    if (unfairness || unknown !== -1) {
      return {
        reason: unfairness,
        lines,
        endsInBlank,
        guess: unknown === -1 ? commands.length : unknown,
      };
    }
    const steps: Step[] = [];
    const frame: Step[] = [];
    for (const [at, { kind, from, to }] of stretches.entries()) {
      if (!kind) continue;
      const step = {
        line: commands[at - 1] ?? "",
        outcome: kind,
        answer: lines.slice(from, to),
        from,
      };
      (isFrame(at) ? frame : steps).push(step);
    }
    const trace = { steps, frame, input: this.inputOf(commands), expected: output };
    return { trace, lines, endsInBlank, guess: commands.length };
  }

  /**
   * Finds the first command at which another right solution, or a second run of the reference,
   * gives a different answer. Undefined if they all agree.
   */
  async findDispute(
    trace: Trace,
    withRerun = false,
  ): Promise<{ reason: DropReason; count: number } | undefined> {
    const { references, program, checker, isRefused } = this.#box;
    if (await isRefused(trace)) return { reason: "refused", count: trace.steps.length };
    const rerun: Rival[] = withRerun ? [{ program, reason: "varies" }] : [];
    for (const { program: other, reason } of [...rerun, ...this.#rivals]) {
      const attempt = await (reason === "varies"
        ? references.attempt(other, trace.input)
        : this.#attemptBy(other, trace.input));
      const difference = checker(trace.expected, attempt.output);
      if (difference) return { reason, count: stepsUpTo(trace, difference.line) };
      if (hasEndedBadly(attempt)) return { reason, count: trace.steps.length };
    }
    return undefined;
  }

  /**
   * Undefined unless the script is fair as it stands. Nothing is learnt, so many can run at once.
   */
  async trace(commands: readonly string[]): Promise<Trace | undefined> {
    const { trace } = await this.read(commands);
    return trace && !(await this.findDispute(trace)) ? trace : undefined;
  }
}
