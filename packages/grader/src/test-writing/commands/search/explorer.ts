/** Turns drafts into traces. It learns each new answer, and drops each line that is unfair. */
import { itemAt } from "@games/core";
import { withoutOrphans } from "../../../grammar/forms.js";
import { commandOf } from "../../../grammar/grammar.js";
import { END, START } from "../../../model/rule.js";
import { getOrCreate } from "../../../support/collections.js";
import { scriptOf } from "../../../support/lines.js";
import { hasEndedBadly } from "../../copies.js";
import type { DropReason } from "../../rivals.js";
import type { Outcome } from "./answers.js";
import { Summary } from "./summary.js";
import { allSteps, linesIn, scriptWordsOf, type Step, type Trace } from "./trace.js";
import type { Tracer } from "./tracer.js";

/** After this many of its lines were dropped, a draft ends before the next unfair one. */
const MOST_DROPPED = 8;
/**
 * With more outcomes than this, the output is probably free text and not fixed messages, so no more
 * are learnt.
 */
const MOST_OUTCOMES = 120;
/**
 * How many times we test whether an outcome changes the state, before assuming that it does not.
 */
const STATE_TRIALS = 4;
const MOST_ENDINGS = 40;
/**
 * The first this many scripts are run twice, to see whether the reference's output varies. If it
 * never does, later scripts are run once. A script that becomes a test is always run again.
 */
const USUAL_RERUNS = 12;

export class Explorer {
  readonly tracer: Tracer;
  readonly #summary: Summary;
  #reruns = 0;
  readonly #trials = new Map<Outcome, number>();
  /** The lines that were dropped, by their reason. */
  readonly dropped = new Map<DropReason, string[]>();
  /** Scripts whose last answer is followed by an empty line, so that it can only come last. */
  readonly endings: Trace[] = [];

  constructor(tracer: Tracer) {
    this.tracer = tracer;
    this.#summary = new Summary(tracer);
  }

  async start(examples: readonly (readonly string[])[]): Promise<void> {
    await this.#summary.learnFrom(examples);
    const { lines, reason } = await this.tracer.read([]);
    if (reason) return;
    const end = await this.#summary.startIn([], lines, 0);
    this.#learnFrame(START, lines.slice(0, end), []);
    this.#learnFrame(END, lines.slice(end), []);
  }

  drop(line: string, reason: DropReason): void {
    getOrCreate(this.dropped, reason, () => []).push(line);
  }

  #learnFrame(command: string, lines: readonly string[], commands: readonly string[]): boolean {
    return lines.length > 0 && this.tracer.answers.learn(command, lines, scriptWordsOf(commands));
  }

  /** Learns the answer to a script's last command. False if that teaches nothing. */
  async #learnLast(commands: readonly string[]): Promise<boolean> {
    const { answers } = this.tracer;
    if (answers.all.length >= MOST_OUTCOMES) return false;
    const { trace: before } = await this.tracer.read(commands.slice(0, -1));
    const { lines } = await this.tracer.read(commands);
    const answered = before
      ? allSteps(before).filter(({ outcome }) => outcome.command !== END)
      : [];
    const from = answered.reduce((count, { answer }) => count + answer.length, 0);
    const to = await this.#summary.startIn(commands, lines, from);
    const isNewEnd = this.#learnFrame(END, lines.slice(to), commands);
    const command = commandOf(commands.at(-1) ?? "");
    return answers.learn(command, lines.slice(from, to), scriptWordsOf(commands)) || isNewEnd;
  }

  /**
   * Finds how many commands it takes for a script to become unfair or to get an unknown answer. It
   * is a binary search that tries `guess` first.
   */
  async #firstBad(commands: readonly string[], guess: number): Promise<number> {
    let good = 0;
    let bad = commands.length;
    const guesses = [guess, guess - 1, guess - 2, guess + 1];
    while (bad - good > 1) {
      const count =
        guesses.find((each) => each > good && each < bad) ?? Math.floor((good + bad) / 2);
      const { trace, endsInBlank } = await this.tracer.read(commands.slice(0, count));
      if (trace && !endsInBlank) good = count;
      else bad = count;
    }
    return bad;
  }

  /**
   * Checks a script. Gives its trace if all is well, or else the first line that must be dropped.
   * Gives undefined if it learnt a new answer, and the caller should try again.
   */
  async #examine(
    commands: readonly string[],
  ): Promise<Trace | { count: number; reason: DropReason } | undefined> {
    const whole = await this.tracer.read(commands);
    if (whole.trace) {
      const needsRerun = this.#reruns++ < USUAL_RERUNS || this.dropped.has("varies");
      return (await this.tracer.findDispute(whole.trace, needsRerun)) ?? whole.trace;
    }
    // Only guess which line hangs. A search would be slow, since each hanging run takes the whole
    // limit.
    if (whole.reason === "hang") {
      const count = whole.lines.length > 0 ? whole.guess : Math.ceil(commands.length / 2);
      return { count, reason: "hang" };
    }
    const count = await this.#firstBad(commands, whole.guess);
    const start = commands.slice(0, count);
    const { trace, reason } = await this.tracer.read(start);
    if (reason) {
      return { count, reason: (await this.#endsInOrphan(start)) ? "no such name" : reason };
    }
    if (!trace) return (await this.#learnLast(start)) ? undefined : { count, reason: "unclear" };
    const isUseful = trace.steps.at(-1)?.answer.length !== 0 && this.endings.length < MOST_ENDINGS;
    if (isUseful && !(await this.tracer.findDispute(trace))) this.endings.push(this.#noted(trace));
    return { count, reason: "avoided line" };
  }

  /** Whether the last line needs a name whose creation was refused. */
  async #endsInOrphan(commands: readonly string[]): Promise<boolean> {
    const { grammar, answers } = this.tracer;
    const { trace } = await this.tracer.read(commands.slice(0, -1));
    const sound = linesIn(trace?.steps.filter(({ outcome }) => !answers.isRefusal(outcome)) ?? []);
    const kept = withoutOrphans(grammar, sound);
    return (
      trace !== undefined &&
      withoutOrphans(grammar, [...kept, ...commands.slice(-1)]).length === kept.length
    );
  }

  #noted(trace: Trace): Trace {
    for (const step of allSteps(trace)) this.tracer.answers.note(step);
    return trace;
  }

  /** The places of all the answers that are known to have an empty line after them. */
  async #beforeBlankLines(commands: readonly string[]): Promise<Set<number>> {
    const outcomes = new Set(this.endings.flatMap(({ steps }) => steps.at(-1)?.outcome ?? []));
    return this.tracer.placesOf(outcomes, commands, (await this.tracer.read(commands)).lines);
  }

  /**
   * Runs ahead the scripts that `explore` will probably need, so that their results are cached. It
   * learns nothing, so many can run at once.
   */
  async prepare(draft: readonly string[]): Promise<void> {
    const { grammar, answers } = this.tracer;
    const trace = await this.tracer.trace(withoutOrphans(grammar, draft));
    const kept = trace?.steps.filter(({ outcome }) => !answers.isRefusal(outcome));
    if (kept) await this.tracer.trace(linesIn(kept));
  }

  /**
   * Drops the unfair lines of a draft, and gives the trace of the rest. Undefined if no line is
   * left.
   */
  async explore(draft: readonly string[]): Promise<Trace | undefined> {
    const { grammar } = this.tracer;
    let commands = withoutOrphans(grammar, draft);
    for (let dropped = 0; commands.length > 0;) {
      const found = await this.#examine(commands);
      if (!found) continue;
      if ("steps" in found) return this.#noted(found);
      const at = Math.max(0, Math.min(found.count, commands.length) - 1);
      this.drop(itemAt(commands, at), found.reason);
      const goesOn = ++dropped < MOST_DROPPED && found.reason !== "hang";
      const others =
        found.reason === "avoided line" ? await this.#beforeBlankLines(commands) : new Set();
      const isKept = (_: string, place: number): boolean =>
        place < at || (goesOn && place > at && !others.has(place));
      commands = withoutOrphans(grammar, commands.filter(isKept));
    }
    return undefined;
  }

  /** Whether the other answers stay the same without some lines. */
  async #canDoWithout(trace: Trace, isLeftOut: (step: Step) => boolean): Promise<boolean> {
    const kept = trace.steps.filter((step) => !isLeftOut(step));
    const attempt = await this.tracer.attempt(linesIn(kept));
    const expected = [...kept, ...trace.frame]
      .sort((a, b) => a.from - b.from)
      .flatMap(({ answer }) => answer);
    const isSame = scriptOf(expected).trimEnd() === attempt.output.trimEnd();
    return isSame && !hasEndedBadly(attempt);
  }

  async #findChangesOfState(trace: Trace, outcomes: readonly Outcome[]): Promise<void> {
    const areIdle = await Promise.all(
      outcomes.map((outcome) => this.#canDoWithout(trace, (step) => step.outcome === outcome)),
    );
    for (const [at, outcome] of outcomes.entries()) {
      this.#trials.set(outcome, (this.#trials.get(outcome) ?? 0) + 1);
      outcome.changesState = !areIdle[at];
    }
  }

  /** The same script with only the lines that succeed. */
  async withoutRefusals(trace: Trace): Promise<Trace | undefined> {
    const { answers } = this.tracer;
    const idle = (): Outcome[] =>
      [...new Set(trace.steps.map(({ outcome }) => outcome))].filter(
        ({ changesState }) => !changesState,
      );
    const isRefused = ({ outcome }: Step): boolean => answers.isRefusal(outcome);
    await this.#findChangesOfState(
      trace,
      idle().filter((each) => (this.#trials.get(each) ?? 0) < STATE_TRIALS),
    );
    if (!trace.steps.some(isRefused)) return trace;
    if (!(await this.#canDoWithout(trace, isRefused))) {
      await this.#findChangesOfState(
        trace,
        idle().filter((each) => answers.isRefusal(each)),
      );
    }
    const kept = linesIn(trace.steps.filter((step) => !isRefused(step)));
    return this.tracer.trace(withoutOrphans(this.tracer.grammar, kept));
  }
}
