/** Finds the command that prints a line, by running the reference on parts of the script. */
import { itemAt } from "@games/core";
import { addFrame, commandOf, removeFrame, type Grammar } from "../grammar/grammar.js";
import type { Explainer } from "../model/problem.js";
import type { Checker } from "../model/result.js";
import type { Scheme } from "../model/rule.js";
import { binarySearch } from "../support/collections.js";
import { linesOf, scriptOf } from "../support/lines.js";
import type { References } from "./references.js";

/** Finding the command that printed a line takes several runs of the reference. */
const MOST_FAILURES_EXPLAINED = 3;

/**
 * An explainer for a problem with rules. The rules say which command prints each line, so the
 * reference does not have to be run.
 */
export function explainerOfRules(scheme: Scheme): Explainer {
  return {
    causeAt(test, { line }) {
      const answer = scheme.answersTo(test).findLast(({ from }) => from <= line);
      if (!answer) return Promise.resolve(undefined);
      const { rule, inputLine } = answer;
      return Promise.resolve({ topic: rule.name, rule: rule.says, details: [], inputLine });
    },
  };
}

export function createExplainer(
  references: References,
  { frame }: Grammar,
  {
    remarks,
    keywords,
  }: { remarks: ReadonlyMap<string, string> | undefined; keywords: ReadonlySet<string> },
  checker: Checker,
): Explainer {
  return {
    mostFailures: MOST_FAILURES_EXPLAINED,
    async causeAt(test, position) {
      // `answer` refuses a script that it finds unfair, but the instructor's own test still counts.
      const whole =
        (await references.answer(test.input)) ?? (await references.runTest(test.input))?.stdout;
      if (whole === undefined || checker(test.expected, whole)) return undefined;
      const commands = removeFrame(frame, linesOf(test.input));
      const wanted = linesOf(whole).slice(0, position.line + 1);
      const isPrintedFor = async (some: readonly string[]): Promise<boolean> => {
        const run = await references.runTest(scriptOf(addFrame(frame, some)));
        const printed = linesOf(run?.stdout ?? "");
        return wanted.every((line, at) => printed[at] === line);
      };
      if (position.line >= wanted.length) {
        const rule =
          "Nothing is printed after the last answer, and the program ends with its input";
        return { topic: "", rule, details: [], inputLine: linesOf(test.input).length };
      }
      // Run the commands twice in a row. A command's own answer stays on the same line, but a
      // summary that is printed at the end moves down.
      if (!(await isPrintedFor([...commands, ...commands]))) {
        const rule = "What is printed at the end is what is expected";
        return { topic: "summary", rule, details: [], inputLine: linesOf(test.input).length };
      }
      const count = await binarySearch(
        (tried) => isPrintedFor(commands.slice(0, tried)),
        commands.length,
      );
      // With a count of 0, the line is printed before any command is read.
      const firstWord = count === 0 ? "" : commandOf(itemAt(commands, count - 1));
      // Use the first word only if it is a known command. It could be a name from a secret test,
      // and students see this text.
      const topic = keywords.has(firstWord.toLowerCase()) ? firstWord : "";
      const linesBeforeCommands = frame.countsLines ? 1 : 0;
      const subject = topic === "" ? "The output" : `The answer to ${topic}`;
      const rule = remarks?.get(topic) ?? `${subject} is the expected one`;
      return { topic, rule, details: [], inputLine: count === 0 ? 0 : linesBeforeCommands + count };
    },
  };
}
