/** `grading.yaml`: the checker, the points, the rules, and the grammar of the problem's scripts. */
import { encodingName, quote, suggest } from "@games/core/text";
import * as v from "valibot";
import { CHECKER_NAMES, type CheckerName } from "../defaults.js";
import { parseForm } from "../grammar/forms.js";
import type { Form } from "../grammar/grammar.js";
import type { Controller, Problem, ScriptRules } from "../model/problem.js";
import { END, START, type Rule, type Scheme } from "../model/rule.js";
import { createRule, createScheme } from "../rules/scheme.js";
import { readWording } from "../rules/wordings.js";
import type { ValueKind } from "../shapes/shape.js";
import { checkKind, KIND, kindOf, MOST_DECIMALS } from "./kinds-yaml.js";
import { shapeOf } from "./shape-yaml.js";
import {
  fields,
  finite,
  flag,
  listOfWords,
  mapOf,
  oneOrMore,
  positive,
  whole,
  word,
  YamlFile,
} from "./yaml-file.js";

const COMMAND = fields({
  form: v.optional(
    v.union([v.string(), v.array(v.string())], "this must be text, or a list of forms"),
    [],
  ),
  rule: v.optional(word),
});

const RULE = fields({
  command: word,
  answer: v.pipe(oneOrMore, v.nonEmpty("this needs at least one line")),
  points: v.optional(v.pipe(finite, v.minValue(0, "this must be 0 or more")), 1),
  says: v.optional(word),
  accept: v.optional(oneOrMore, []),
});

const nameInCode = v.pipe(
  word,
  v.regex(/^[\p{L}_][\p{L}\d_]*$/u, "write the name alone, with no package, brackets or .java"),
);

const CONTROLLER = fields({ class: nameInCode, methods: v.optional(mapOf(nameInCode), {}) });

const SCHEMA = fields({
  checker: v.optional(v.picklist(CHECKER_NAMES, `this must be one of ${CHECKER_NAMES.join(", ")}`)),
  encoding: v.optional(word),
  precision: v.optional(whole(0, MOST_DECIMALS)),
  points: v.optional(
    fields({
      structure: v.optional(positive),
      logic: v.optional(positive),
      unit: v.optional(positive),
    }),
  ),
  unit_weights: v.optional(mapOf(positive), {}),
  unit_time_limit: v.optional(positive),
  prompts: v.optional(v.picklist(["ignore", "compare"], "this must be ignore or compare")),
  plain_punctuation: v.optional(flag, false),
  functions: v.optional(v.array(nameInCode, "this must be a list, as in [area, volume]")),
  for_softuni: v.optional(flag, false),
  counts_lines: v.optional(flag, false),
  last_line: v.optional(word),
  avoid: v.optional(listOfWords, []),
  commands: v.optional(
    mapOf(
      v.pipe(
        v.unknown(),
        v.transform((given) => (typeof given === "string" ? { rule: given } : given)),
        COMMAND,
      ),
    ),
    {},
  ),
  input: v.optional(
    v.pipe(
      v.array(v.unknown(), "this must be a list, with - before each line"),
      v.nonEmpty("this needs at least one line"),
    ),
  ),
  kinds: v.optional(mapOf(KIND), {}),
  controller: v.optional(CONTROLLER),
  rules: v.optional(v.array(RULE, "this must be a list, with - before each rule"), []),
});

export interface GradingYaml extends ScriptRules {
  /** Gives the line for a mistake that is found later, against the problem's other files. */
  readonly file: YamlFile;
  readonly checker: CheckerName | undefined;
  readonly precision: number | undefined;
  readonly encoding: string | undefined;
  readonly points: Problem["points"];
  readonly ignoresPrompts: boolean;
  readonly hasPlainPunctuation: boolean;
  readonly functions: readonly string[] | undefined;
  readonly isForSoftUni: boolean;
  readonly unitWeights: ReadonlyMap<string, number>;
  readonly unitSeconds: number | undefined;
  readonly controller: Controller | undefined;
  readonly scheme: Scheme | undefined;
}

function formOf(
  command: string,
  text: string,
  kinds: ReadonlyMap<string, ValueKind>,
  commands: readonly string[],
): Form {
  const form = parseForm(text);
  if (form.command !== command) throw new Error(`this must start with ${command}`);
  const awaited = form.slots.find(
    ({ after }) => after !== undefined && !commands.includes(after),
  )?.after;
  if (awaited !== undefined) throw new Error(`there is no command ${quote(awaited)}`);
  for (const { kind } of form.slots) {
    checkKind(kind, kinds);
    if (kinds.get(kind)?.list) {
      throw new Error(`in a command, write a list as <${kind}>..., with a kind of one value`);
    }
  }
  return form;
}

type Given = v.InferOutput<typeof SCHEMA>;

function checkCommand(command: string, known: readonly string[]): void {
  if (known.includes(command)) return;
  const hint = suggest(command, known) ?? "add it under commands";
  throw new Error(`there is no command ${quote(command)}; ${hint}`);
}

function rulesOf(file: YamlFile, { rules, commands }: Given): Rule[] {
  const names = new Set<string>();
  const all = rules.map(({ command, answer, points, says, accept }, at) => {
    file.at(["rules", at, "command"], () => {
      checkCommand(command, [...Object.keys(commands), START, END]);
    });
    file.checkCommas(["rules", at, "accept"]);
    for (const [place, text] of accept.entries()) {
      file.at(["rules", at, "accept", place], () => readWording(text, answer));
    }
    const words = (says ?? commands[command]?.rule)?.replace(/\.$/, "");
    const rule = createRule({ command, messages: answer, points, says: words, accepted: accept });
    if (names.has(rule.name)) {
      throw file.mistake(["rules", at, "answer"], `${command} has a rule for this answer already`);
    }
    names.add(rule.name);
    return rule;
  });
  if (all.length > 0 && all.every(({ points }) => points === 0)) {
    throw file.mistake(["rules"], "at least one rule needs points");
  }
  return all;
}

function controllerOf(file: YamlFile, given: Given): Controller | undefined {
  const { controller, commands, last_line: lastCommand = "" } = given;
  if (!controller) return undefined;
  for (const command of Object.keys(controller.methods)) {
    file.at(["controller", "methods", command], () => {
      checkCommand(command, Object.keys(commands));
    });
  }
  const own = Object.fromEntries(Object.keys(commands).map((command) => [command, command]));
  return { className: controller.class, methods: { ...own, ...controller.methods }, lastCommand };
}

export function readGrading(bytes: Uint8Array | undefined): GradingYaml {
  const file = new YamlFile("grading.yaml", bytes);
  const given = file.read(SCHEMA);
  const kinds = new Map(
    Object.entries(given.kinds).map(([name, kind]) => [
      name,
      file.at(["kinds", name], () => kindOf(kind)),
    ]),
  );
  const commands = Object.entries(given.commands);
  const names = Object.keys(given.commands);
  const forms = commands.flatMap(([command, { form }]) => {
    const texts = Array.isArray(form) ? form : [form];
    return texts.map((text, at) =>
      file.at(["commands", command, "form", at], () => formOf(command, text, kinds, names)),
    );
  });
  const frame = { countsLines: given.counts_lines, lastLine: given.last_line };
  const rules = rulesOf(file, given);
  const describesScripts = commands.length > 0 || frame.countsLines || frame.lastLine !== undefined;
  if (given.input && describesScripts) {
    throw file.mistake(
      ["input"],
      "this takes the place of commands, counts_lines and last_line; keep one or the other",
    );
  }
  return {
    file,
    checker: given.checker,
    precision: given.precision,
    encoding: file.at(["encoding"], () => given.encoding && encodingName(given.encoding)),
    points: given.points,
    ignoresPrompts: given.prompts === "ignore",
    hasPlainPunctuation: given.plain_punctuation,
    functions: given.functions,
    isForSoftUni: given.for_softuni,
    unitWeights: new Map(Object.entries(given.unit_weights)),
    unitSeconds: given.unit_time_limit,
    avoid: given.avoid.map((pattern, at) => file.at(["avoid", at], () => new RegExp(pattern))),
    controller: controllerOf(file, given),
    scheme: rules.length > 0 ? createScheme(rules, frame, names) : undefined,
    remarks: new Map(
      commands.flatMap(([command, { rule }]) => (rule ? [[command, rule.replace(/\.$/, "")]] : [])),
    ),
    shape: given.input && shapeOf(file, given.input, kinds),
    grammar: describesScripts ? { frame, forms, kinds } : undefined,
  };
}
