/** The `grading.yaml` that `init` writes, with what an instructor needs to correct it. */
import { Document, isMap, isScalar, isSeq, visit } from "yaml";
import { printForm } from "../grammar/forms.js";
import type { Grammar, Kind } from "../grammar/grammar.js";
import type { Controller } from "../model/problem.js";
import type { Rule } from "../model/rule.js";
import { groupBy } from "../support/collections.js";

const COMMENTS: Readonly<Record<string, string>> = {
  checker:
    "How outputs are compared: exact, trim, trim-end, sort, case-insensitive, precision or tokens.",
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
  kinds: "Fixed words; or names, like some and of a length; or numbers in a range.",
};

const describeKind = ({ words, names, numbers }: Kind): object => ({
  words: words.length > 0 ? words : undefined,
  ...names,
  ...numbers,
});

export interface Settings {
  readonly grammar: Grammar | undefined;
  readonly rules: readonly Rule[];
  readonly controller: Controller | undefined;
  readonly avoid: readonly string[];
  readonly hasStructure: boolean;
  readonly encoding: string | undefined;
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

export function writeGrading(given: Settings): string {
  const { grammar, rules, controller, avoid, hasStructure, encoding } = given;
  const commands = [...groupBy(grammar?.forms ?? [], ({ command }) => command)].map(
    ([command, forms]) => {
      const printed = forms.map(printForm);
      return [command, { form: printed.length > 1 ? printed : printed[0] }] as const;
    },
  );
  const document = new Document(
    {
      checker: "trim-end",
      encoding,
      points: hasStructure ? { structure: 50, logic: 150 } : undefined,
      ...(grammar && {
        counts_lines: grammar.frame.countsLines ? true : undefined,
        last_line: grammar.frame.lastLine,
        avoid,
        controller: controller && describeController(controller),
        commands: Object.fromEntries(commands),
        kinds: Object.fromEntries(
          [...grammar.kinds].map(([name, kind]) => [name, describeKind(kind)]),
        ),
        rules: rules.length > 0 ? rules.map(describeRule) : undefined,
      }),
    },
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Pair(_, { key, value }) {
      if (isSeq(value)) value.flow = !["form", "rules", "answer"].includes(String(key));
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
