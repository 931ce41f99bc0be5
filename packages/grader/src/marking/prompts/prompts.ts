/**
 * Takes the prompts out of an output: text that is printed just before a read, and is no answer.
 */
import { itemAt } from "@games/core";
import { lineTemplates, wordsIn } from "../../grammar/templates.js";
import type { Test } from "../../model/problem.js";
import type { Checker } from "../../model/result.js";
import { areNear } from "../../rules/outcomes.js";
import type { Run } from "../../running/launch.js";
import { bestBy } from "../../support/collections.js";
import { linesOf } from "../../support/lines.js";

/** Of each test's output, this much is read to learn what answers look like. */
const SAMPLED_CHARACTERS = 5000;
const COMPARED_CHARACTERS = 200;

export interface Unprompted {
  readonly stdout: string;
  /** What was taken out before each read. */
  readonly prompts: readonly string[];
}

function templatesIn(text: string, input: string): string[] {
  const names = new Set(wordsIn(input.slice(0, SAMPLED_CHARACTERS)));
  return lineTemplates(text.slice(0, SAMPLED_CHARACTERS), (word) => names.has(word)).map((line) =>
    line.trim().slice(0, COMPARED_CHARACTERS),
  );
}

/**
 * Splits the output into answers and prompts. For the text printed before each read, `keptOf` says
 * how many characters at its start are not a prompt. Text after the last read is kept.
 */
function split(
  { stdout, waits = [] }: Run,
  { expected }: Test,
  keptOf: (text: string) => number,
): Unprompted {
  let kept = "";
  const prompts = waits.map((to, at) => {
    const text = stdout.slice(waits[at - 1] ?? 0, to);
    const length = keptOf(text);
    kept += text.slice(0, length);
    return text.slice(length);
  });
  const rest = stdout.slice(waits.at(-1) ?? 0);
  // A line end that closes the last prompt's line belongs to that prompt.
  const closesPrompt = /\S/.test(prompts.join("")) && !/(^|\n)\s*\n/.test(expected.trimEnd());
  return {
    stdout: kept + (closesPrompt && /(^|\n)$/.test(kept) ? rest.replace(/^\s*\n/, "") : rest),
    prompts,
  };
}

export class Prompts {
  /**
   * Templates of the expected lines. A line that fits one is never removed as a prompt. Otherwise
   * printing an extra answer would cost nothing.
   */
  readonly #answers: ReadonlySet<string>;

  constructor(tests: readonly Test[]) {
    this.#answers = new Set(
      tests.flatMap(({ input, expected }) => templatesIn(expected.trimEnd(), input)),
    );
  }

  #isAnswer(line: string, { input }: Test): boolean {
    const [template = ""] = templatesIn(line, input);
    return this.#answers.has(template) || /^[#§]$/.test(template);
  }

  /** Whether the line is an answer, or is close enough to be an answer with a mistake in it. */
  #isLikeAnswer(line: string, test: Test): boolean {
    const [template = ""] = templatesIn(line, test.input);
    return (
      this.#isAnswer(line, test) || [...this.#answers].some((answer) => areNear(answer, template))
    );
  }

  /**
   * Finds prompts by how they look: before each read, the last lines that look like no answer are
   * the prompt. This works for a wrong output too. An unfinished line such as `Sum: ` could be a
   * prompt or the start of an answer, and `keepsStarts` chooses the second.
   */
  #byLooks(test: Test, run: Run, keepsStarts: boolean): Unprompted {
    return split(run, test, (text) => {
      const lines = text.split(/(?<=\n)/);
      const isKept = (line: string): boolean => {
        if (line.endsWith("\n")) return this.#isLikeAnswer(line, test);
        return (
          line.trim() !== "" &&
          (this.#isAnswer(line, test) || (keepsStarts && test.expected.includes(line)))
        );
      };
      return lines.slice(0, lines.findLastIndex(isKept) + 1).join("").length;
    });
  }

  /**
   * Finds prompts by following the expected output: before each read, whatever does not match it is
   * the prompt. This works even when an answer and a prompt are on the same line.
   */
  #beyondExpected(test: Test, run: Run): Unprompted {
    const expected = test.expected.replace(/\s/g, "");
    let reached = 0;
    return split(run, test, (text) => {
      let length = 0;
      for (const word of text.match(/\S+\s*|\s+/g) ?? []) {
        if (!expected.startsWith(word.trim(), reached)) break;
        reached += word.trim().length;
        length += word.length;
      }
      const hasAnswer = linesOf(text.slice(length)).some(
        (line) => line.trim() !== "" && this.#isAnswer(line, test),
      );
      return hasAnswer ? text.length : length;
    });
  }

  /**
   * Removes the prompts from a run's output. It tries several ways, and takes the one that matches
   * the expected output best. `run` must be a paced run (see `Launch.isPaced`).
   */
  remove(test: Test, run: Run, checker: Checker): Unprompted {
    const byLooks = [true, false].map((keepsStarts) => this.#byLooks(test, run, keepsStarts));
    const ways = [{ stdout: run.stdout, prompts: [] }, ...byLooks, this.#beyondExpected(test, run)];
    const rightFor = ({ stdout }: Unprompted): number =>
      checker(test.expected, stdout)?.line ?? Infinity;
    return ways.find((way) => rightFor(way) === Infinity) ?? itemAt(bestBy(byLooks, rightFor), 0);
  }
}
