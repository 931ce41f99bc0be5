/**
 * Cuts the tests' scripts from what the search found: a short one for each outcome, and long ones.
 */
import { itemAt, range } from "@games/core";
import { withoutOrphans } from "../../grammar/forms.js";
import { commandOf } from "../../grammar/grammar.js";
import { isNumber, tokensOf } from "../../grammar/tokens.js";
import { chooseVaried, distinct } from "../../support/collections.js";
import { witnessOf, type Fairness, type Witness } from "./fairness.js";
import type { Answers, Outcome } from "./search/answers.js";
import type { Pool } from "./search/search.js";
import { hasOddNames, type Step, type Trace } from "./search/trace.js";
import type { Tracer } from "./search/tracer.js";
import { shorten } from "./shorten.js";

const MOST_WITNESSES = 12;
/**
 * How many of the shortest witnesses are tried first. A long one depends on more of the other
 * rules.
 */
const SHORTEST_TRIED = 72;
/**
 * At most this many witnesses for an outcome come from one script. Otherwise they might all be
 * unfair for the same reason.
 */
const WITNESSES_FROM_A_SCRIPT = 2;
/**
 * A long script keeps each refusal at most `ofEach` times, and at most `checked` refusals that need
 * a fairness check.
 */
const REFUSALS_KEPT = { ofEach: 2, checked: 8 };
const VARIED_FOR_AN_OUTCOME = 6;
const LONGEST_VARIED = 50;
const LONGEST_CHOSEN = 250;
/**
 * This many drafts, and this many grown scripts, are chosen for their variety. The rest follow in
 * the order in which they were found.
 */
const MOST_CHOSEN = 40;
/**
 * When scripts are chosen for variety, an answer is described by its first this many numbers, and
 * by its number of lines up to this many.
 */
const NUMBERS_COMPARED = 4;

/** For each outcome, scripts that end in it. The shortest with plain names come first. */
export function findWitnesses(
  { all }: Pool,
  { answers, grammar }: Tracer,
): Map<Outcome, Witness[]> {
  const found = new Map<Outcome, Witness[]>(answers.all.map((outcome) => [outcome, []]));
  for (const trace of all) {
    const add = (outcome: Outcome, count: number): void => {
      found.get(outcome)?.push(witnessOf(trace, count, answers));
    };
    const counts = new Map<Outcome, number>();
    for (const [at, { outcome }] of trace.steps.entries()) {
      const count = counts.get(outcome) ?? 0;
      counts.set(outcome, count + 1);
      if (count < WITNESSES_FROM_A_SCRIPT) add(outcome, at + 1);
    }
    for (const { outcome } of trace.frame) add(outcome, trace.steps.length);
  }
  const odd = new Set([...found.values()].flat().filter((each) => hasOddNames(each, grammar)));
  const isOdd = (witness: Witness): number => Number(odd.has(witness));
  for (const witnesses of found.values()) {
    witnesses.sort((a, b) => isOdd(a) - isOdd(b) || a.length - b.length);
  }
  return found;
}

/**
 * Picks the first few witnesses, and then some from all over the list. A fair one may have to be
 * long.
 */
function spread(witnesses: readonly Witness[]): Witness[] {
  const step = Math.ceil(witnesses.length / MOST_WITNESSES);
  return witnesses.filter((_, at) => at < MOST_WITNESSES / 3 || at % step === 0);
}

/**
 * A short script that ends in one outcome, so that other faults rarely keep it from being judged.
 */
export async function ownScript(
  tracer: Tracer,
  fairness: Fairness,
  outcome: Outcome,
  witnesses: readonly Witness[],
): Promise<Trace | undefined> {
  async function shows(commands: readonly string[]): Promise<boolean> {
    const { trace } = await tracer.read(commands);
    if (!trace || trace.expected.trim() === "") return false;
    if (trace.frame.some((step) => step.outcome === outcome)) return true;
    if (trace.steps.at(-1)?.outcome !== outcome) return false;
    // A command that prints nothing must show in what the program prints at its end.
    return (
      outcome.messages.length > 0 ||
      (await tracer.attempt(commands.slice(0, -1))).output !== trace.expected
    );
  }
  const passes = [
    { isStrict: true, tried: witnesses.slice(0, SHORTEST_TRIED) },
    { isStrict: true, tried: spread(witnesses) },
    { isStrict: false, tried: spread(witnesses) },
  ];
  for (const { isStrict, tried } of passes) {
    const attempt = async (commands: readonly string[]): Promise<Trace | undefined> =>
      (await shows(commands)) ? fairness.check(commands, isStrict) : undefined;
    for (const witness of tried) {
      const trace = await attempt(withoutOrphans(tracer.grammar, witness));
      if (trace) return shorten(tracer.grammar, trace, attempt);
    }
  }
  return undefined;
}

/**
 * Makes more scripts for an answer that is computed, such as a fight's result. One script tests
 * little, and a long one may not be judged to its end if the solution has another bug. Each script
 * leaves out one of the other commands if it can.
 */
export async function variedScripts(
  tracer: Tracer,
  outcome: Outcome,
  witnesses: readonly Witness[],
): Promise<Trace[]> {
  const { grammar, answers } = tracer;
  if (!outcome.isWorkedOut || answers.isRefusal(outcome)) return [];
  const others = distinct(grammar.forms.map(({ command }) => command)).filter(
    (each) => each !== outcome.command,
  );
  const usable = witnesses.filter(
    (each) => each.length <= LONGEST_VARIED && !hasOddNames(each, grammar),
  );
  async function soundTrace(commands: readonly string[]): Promise<Trace | undefined> {
    const trace = await tracer.trace(withoutOrphans(grammar, commands));
    const endsInIt =
      trace && [trace.steps.at(-1), ...trace.frame].some((step) => step?.outcome === outcome);
    return endsInIt && !trace.steps.some((step) => answers.isRefusal(step.outcome))
      ? trace
      : undefined;
  }
  const traces: Trace[] = [];
  const count = Math.min(usable.length, VARIED_FOR_AN_OUTCOME);
  for (const at of range(count)) {
    const witness = itemAt(usable, Math.ceil(((at + 1) * usable.length) / count) - 1);
    const leftOut = others.at(-1 - (at % others.length));
    const trace =
      (await soundTrace(witness.filter((line) => commandOf(line) !== leftOut))) ??
      (await soundTrace(witness));
    if (trace) traces.push(trace);
  }
  return traces;
}

/**
 * Orders all the scripts for use as long tests. Drafts and grown scripts take turns, because drafts
 * have every style of names and numbers, and grown scripts reach deeper states.
 */
export function chooseLong(
  { drafted, all }: Pool,
  answers: Answers,
  constants: readonly number[],
): Trace[] {
  const count = Math.min(all.length, MOST_CHOSEN);
  const outcomes = answers.all;
  // Zero and the source's own constants (often starting values) count as separate cases. All other
  // numbers count as one case.
  const caseOf = (token: string): string =>
    Number(token) === 0 || constants.includes(Number(token)) ? token : "#";
  const markOf = ({ outcome, answer }: Step): string => {
    const numbers = outcome.isWorkedOut
      ? answer.flatMap(tokensOf).filter(isNumber).slice(0, NUMBERS_COMPARED)
      : [];
    return [
      outcomes.indexOf(outcome),
      Math.min(answer.length, NUMBERS_COMPARED),
      ...numbers.map(caseOf),
    ].join(" ");
  };
  const pairsIn = ({ steps }: Trace): string[] => {
    const marks = steps.map(markOf);
    return [...new Set(marks.map((mark, at) => `${marks[at - 1]} ${mark}`))];
  };
  const grown = all.filter(
    (trace) => !drafted.includes(trace) && trace.steps.length <= LONGEST_CHOSEN,
  );
  const lists = [chooseVaried(drafted, count, pairsIn), chooseVaried(grown, count, pairsIn)];
  // Two drafts for each grown script.
  const turns = range(count).flatMap((at) => [
    lists[0]?.[2 * at],
    lists[1]?.[at],
    lists[0]?.[2 * at + 1],
  ]);
  return [
    ...turns.filter((trace) => trace !== undefined),
    ...all.filter((trace) => !turns.includes(trace)),
  ];
}

/** The lines that succeed, with a few fair refusals among them if those are wanted. */
export async function longScript(
  tracer: Tracer,
  fairness: Fairness,
  trace: Trace,
  hasRefusals: boolean,
): Promise<{ trace: Trace | undefined; unfair: string[] }> {
  const counts = new Map<Outcome, number>();
  const kept: string[] = [];
  const unfair: string[] = [];
  let checked = 0;
  for (const [at, { line, outcome }] of trace.steps.entries()) {
    if (tracer.answers.isRefusal(outcome)) {
      const count = counts.get(outcome) ?? 0;
      if (!hasRefusals || count >= REFUSALS_KEPT.ofEach) continue;
      counts.set(outcome, count + 1);
      if (fairness.needsCheck(outcome)) {
        if (++checked > REFUSALS_KEPT.checked) continue;
        if (!(await fairness.check(witnessOf(trace, at + 1, tracer.answers)))) {
          unfair.push(line);
          continue;
        }
      }
    }
    kept.push(line);
  }
  const commands = withoutOrphans(tracer.grammar, kept);
  const result = await tracer.trace(commands);
  // If a line was dropped as an orphan, a later line may now be refused. That refusal has not been
  // checked for fairness, so the script is not used.
  const refused = (steps: readonly Step[]): number =>
    steps.filter(({ outcome }) => tracer.answers.isRefusal(outcome)).length;
  const isAsMeant = result && (commands.length === kept.length || refused(result.steps) === 0);
  return { trace: isAsMeant && result.expected.trim() !== "" ? result : undefined, unfair };
}
