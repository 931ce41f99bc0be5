/** The `grading.yaml` that `init` writes, with what an instructor needs to correct it. */
import { Document, isMap, isScalar, isSeq, visit } from "yaml";
import type { CheckerName } from "../defaults.js";
import { printForm } from "../grammar/forms.js";
import type { Grammar } from "../grammar/grammar.js";
import type { Controller } from "../model/problem.js";
import type { Rule } from "../model/rule.js";
import type { Shape } from "../shapes/shape.js";
import { groupBy } from "../support/collections.js";
import { kindAsData, lineAsData } from "./write-shape.js";

const COMMENTS: Readonly<Record<string, string>> = {
  checker:
    "How outputs are compared: exact, trim, trim-end, sort, case-insensitive, precision, tokens or values.",
  plain_punctuation: "Word's quotes and dashes count as the plain ones.",
  prompts: "Text that asks for input costs nothing. With compare, it is output like any other.",
  functions: "Each line of a test is a call of one of these.",
  input: `Check these lines against the statement, then run: games-judge generate --problem . --force
  <x>        a value of the kind x          one_of   a line with one of these patterns
  times: n   the lines, so many times       until    the lines, up to this one
  <new x>    a name that has not been used  <old x>  one that has`,
  encoding: "The code page of your class's files that are not UTF-8.",
  points: "Java solutions earn both parts. Others earn logic alone.",
  counts_lines: "A script's first line says how many commands follow.",
  avoid:
    "No script is used on which the reference prints a line that matches one of these patterns.",
  commands: `Check these against the statement, then run: games-judge generate --problem . --force
  <new x>      creates a name             <new|old x>  and sometimes repeats one
  <old x>      uses one that was created  <old|new x>  and sometimes an unknown one
  <x>          a plain value              <x>...       any number of them
  <old x after Command>  uses one that Command has used`,
  controller:
    "The tests call this class's methods. Delete this to test each solution's main program.",
  rules: `A rule's points are earned when every answer under it is right. <x> stands for data.
You may add to a rule:
  says: The words that a student who breaks it is shown
  accept: ["Another wording of its answer, with its <x>", "And one more"]`,
  kinds: `Fixed words; names, like some and of a length; numbers in a range; or a list.
Tests go beyond what is usual only where that shows something new.`,
};

export interface Settings {
  readonly checker: CheckerName;
  readonly avoid: readonly string[];
  readonly hasPlainPunctuation: boolean;
  readonly functions: readonly string[] | undefined;
  readonly inputs?: Grammar | Shape | undefined;
  readonly rules?: readonly Rule[];
  readonly controller?: Controller | undefined;
  readonly hasStructure?: boolean;
  readonly encoding?: string | undefined;
}

const describeRule = ({ command, messages, points }: Rule): object => ({
  command,
  answer: messages.length > 1 ? messages : messages[0],
  points,
});

/** Only the methods whose names differ from their commands are listed. */
function describeController({ className, methods }: Controller): object {
  const others = Object.entries(methods).filter(
    ([command, method]) =>
      command.slice(1) !== method.slice(1) || command.toLowerCase() !== method.toLowerCase(),
  );
  return { class: className, methods: others.length > 0 ? Object.fromEntries(others) : undefined };
}

function describeCommands({ forms }: Grammar): object {
  const commands = [...groupBy(forms, ({ command }) => command)].map(([command, own]) => {
    const printed = own.map(printForm);
    return [command, { form: printed.length > 1 ? printed : printed[0] }] as const;
  });
  return Object.fromEntries(commands);
}

/** These have an item on each line. */
const TALL_LISTS = ["form", "rules", "answer", "input", "lines", "one_of", "list"];

export function writeGrading(given: Settings): string {
  const {
    checker,
    inputs,
    rules = [],
    controller,
    functions,
    avoid,
    hasStructure,
    encoding,
  } = given;
  const grammar = inputs && "forms" in inputs ? inputs : undefined;
  const kinds = [...(inputs?.kinds ?? [])].map(
    ([name, kind]) => [name, kindAsData(name, kind)] as const,
  );
  const document = new Document(
    {
      checker,
      plain_punctuation: given.hasPlainPunctuation || undefined,
      prompts: functions ? undefined : "ignore",
      encoding,
      points: hasStructure ? { structure: 50, logic: 150 } : undefined,
      counts_lines: grammar?.frame.countsLines ? true : undefined,
      last_line: grammar?.frame.lastLine,
      avoid,
      controller: controller && describeController(controller),
      functions,
      commands: grammar && describeCommands(grammar),
      input: inputs && "lines" in inputs ? inputs.lines.map(lineAsData) : undefined,
      kinds: kinds.length > 0 ? Object.fromEntries(kinds) : undefined,
      rules: rules.length > 0 ? rules.map(describeRule) : undefined,
    },
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Pair(_, { key, value }) {
      if (isSeq(value)) value.flow = !TALL_LISTS.includes(String(key));
    },
  });
  const settings = isMap(document.contents) ? document.contents.items : [];
  for (const [at, { key }] of settings.entries()) {
    if (!isScalar(key)) continue;
    key.commentBefore = COMMENTS[String(key)]?.replace(/^/gm, " ");
    key.spaceBefore = at > 0;
  }
  return document.toString({ flowCollectionPadding: false, lineWidth: 0 });
}
