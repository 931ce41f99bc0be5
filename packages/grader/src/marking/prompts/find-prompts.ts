/** Whether a solution fails because it asks for its input in words. */
import { itemAt } from "@games/core";
import { error, uploadWarning, type Finding } from "../../model/result.js";
import { distinct } from "../../support/collections.js";
import { linesOf } from "../../support/lines.js";
import { runFresh, type TestContext, type TestRun } from "../test-run.js";
import { Prompts } from "./prompts.js";

/** At most this many tests are run again to look for prompts, since each costs one more run. */
const MOST_TRIED = 2;
const PROMPT_SHOWN = 60;

export interface Prompting {
  /** For runs that are compared without their prompts. */
  readonly testing: TestContext;
  /**
   * An example of the prompts, if one is safe to show: it was printed before any input was read, or
   * on a test that is not secret.
   */
  readonly prompt: string | undefined;
}

/**
 * Whether the output has all the expected characters in order, with extra ones among them. White
 * space is ignored.
 */
function hasSurplus({ test, run }: TestRun): boolean {
  const [wanted, given] = [test.expected.replace(/\s/g, ""), run.stdout.replace(/\s/g, "")];
  let found = 0;
  for (const character of given) {
    if (wanted.startsWith(character, found)) found += character.length;
  }
  return found === wanted.length && given.length > wanted.length;
}

function suspectsAmong(runs: readonly TestRun[]): TestRun[] {
  const wrong = runs
    .filter(({ verdict }) => verdict === "wrong-answer")
    .sort((a, b) => a.test.input.length - b.test.input.length);
  const withSurplus = wrong.filter(hasSurplus);
  // A solution may have both prompts and a bug, so the check above would miss it. Another sign of a
  // prompt is that every output starts with the same character and is wrong on its first line.
  const starts = distinct(
    runs.map(({ run }) => run.stdout.trim().charAt(0)).filter((start) => start !== ""),
  );
  const startsWrongly =
    starts.length === 1 &&
    runs.every(
      ({ verdict, difference }) => verdict !== "accepted" && (difference?.line ?? 1) === 1,
    );
  return withSurplus.length > 0
    ? withSurplus.slice(0, MOST_TRIED)
    : wrong.slice(0, startsWrongly ? 1 : 0);
}

function paced(plain: TestContext, runs: readonly TestRun[], getsLastEnter: boolean): TestContext {
  const { program } = plain;
  const pacing = { isPaced: true, getsLastEnter };
  return {
    ...plain,
    prompts: new Prompts(runs.map(({ test }) => test)),
    program: {
      ...program,
      ...pacing,
      runWarm: undefined,
      ...(program.deep && { deep: { ...program.deep, ...pacing } }),
    },
  };
}

export async function findPrompts(
  plain: TestContext,
  runs: readonly TestRun[],
): Promise<Prompting | undefined> {
  if (plain.program.ran.through !== "main") return undefined;
  // A program that waits for Enter at its end always crashes, after it has printed everything.
  const alwaysCrashes = runs.every(({ verdict }) => verdict === "runtime-error");
  const suspects = alwaysCrashes
    ? runs.filter(hasSurplus).slice(0, MOST_TRIED)
    : suspectsAmong(runs);
  if (suspects.length === 0) return undefined;
  const testing = paced(plain, runs, alwaysCrashes);
  for (const { test } of suspects) {
    const { verdict, prompts = [] } = await runFresh(testing, test);
    const at = prompts.findIndex((each) => each.trim() !== "");
    if (at === -1 || ((at > 0 || alwaysCrashes) && verdict !== "accepted")) continue;
    const prompt = linesOf(itemAt(prompts, at).trimStart())[0]?.slice(0, PROMPT_SHOWN);
    return { testing, prompt: at === 0 || !test.isSecret ? prompt : undefined };
  }
  return undefined;
}

export const describePrompts = ({ prompt }: Prompting): string =>
  `prints a prompt${prompt === undefined ? "" : `, such as ${JSON.stringify(prompt)},`} before it reads`;

export function adviseOnPrompts(prompting: Prompting, areIgnored: boolean): Finding {
  const fault = `the solution ${describePrompts(prompting)}`;
  if (areIgnored) {
    return uploadWarning(
      `${fault}; that costs nothing here, but the online judge would fail every test`,
      `${fault}; that text was left out of the comparison`,
    );
  }
  return {
    ...error(
      `${fault}; everything that it prints is compared, so read the input without asking for it`,
    ),
    demand: "the solution prints a prompt",
  };
}
