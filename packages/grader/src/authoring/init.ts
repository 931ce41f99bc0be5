/** From a right solution and the statement's examples to a problem's folder. */
import path from "node:path";
import { itemAt } from "@games/core";
import { stringify } from "yaml";
import { DEFAULTS } from "../defaults.js";
import { commonFolder, filesIn, type Files } from "../files/files.js";
import { namesInFolder, replaceInFolder } from "../files/replace.js";
import { tokensOf } from "../grammar/tokens.js";
import { isInBuildFolder } from "../intake/kinds.js";
import { loadSubmission } from "../intake/submission.js";
import { isKnownLanguage, languageOf, LANGUAGES } from "../languages/index.js";
import type { Described } from "../languages/language.js";
import type { GradingContext } from "../marking/grading-context.js";
import { runTest } from "../marking/test-run.js";
import type { Test } from "../model/problem.js";
import { withFileName } from "../outputs/outputs.js";
import { problemFrom } from "../problem-files/load.js";
import { readTests } from "../problem-files/test-files.js";
import { MOST_REFERENCES, rightSolutions, type References } from "../references/references.js";
import { createScheme } from "../rules/scheme.js";
import { linesOf, listOf } from "../support/lines.js";
import { inferGrammar } from "../test-writing/commands/infer.js";
import type { Hints } from "../test-writing/commands/widen.js";
import { describeTests } from "../test-writing/findings.js";
import { writeTests } from "../test-writing/generate.js";
import { constantsIn, possibleKeywords, readCode } from "../test-writing/source/code.js";
import { possibleControllers } from "../test-writing/source/controller.js";
import { openWhiteBox, type WhiteBox } from "../test-writing/white-box.js";
import { testFiles } from "./generate.js";
import { withContext, workingReferences, type AuthoringOptions } from "./work.js";
import { writeGrading } from "./write-grading.js";
import { whatAllHave, writeStructure } from "./write-structure.js";

/** What a new problem is made from. */
export interface InitOptions extends AuthoringOptions {
  /** Right solutions. The first gives the answers, and only what they all agree on is kept. */
  readonly reference: readonly string[];
  /** A folder or a zip with the statement's examples. */
  readonly examples: string;
  /** How many tests to write. By default, as many as the rules need, and at least 30. */
  readonly count?: number | undefined;
  /** One seed always gives the same tests. */
  readonly seed?: number | undefined;
}

/** What `initProblem` did. */
export interface Initialized {
  /** The lines that say what was written, what the tests reach and catch, and what to check. */
  readonly summary: readonly string[];
  /** False if the problem has no tests but the examples, and so cannot give a fair mark yet. */
  readonly hasTests: boolean;
}

const FEWEST_TESTS = 30;
/** Inferring a grammar compares every word with every other. */
const MOST_EXAMPLE_LINES = 2000;
const LONGEST_NAME = 300;
const LONGEST_SHORT_NAME = 15;
const EMPTY_LINE = "^\\s*$";

async function referenceFiles(options: InitOptions): Promise<Files> {
  if (options.reference.length > MOST_REFERENCES) {
    throw new Error(`give at most ${MOST_REFERENCES} references`);
  }
  const all: Files = new Map();
  for (const [at, source] of options.reference.entries()) {
    const { files } = await loadSubmission(source, {
      keywords: new Set(),
      encoding: options.encoding,
    });
    const own = new Map(
      [...files].filter(([name]) => !/\.(zip|class|iml)$/i.test(name) && !isInBuildFolder(name)),
    );
    if (![...own.keys()].some(isKnownLanguage)) {
      throw new Error(`${source} has no source in a language that the judge knows`);
    }
    // The first by name is the reference, so the names keep the order that they were given in.
    const folder = `submissions/accepted/${at + 1}-${path.parse(path.resolve(source)).name}/`;
    for (const [name, bytes] of filesIn(own, commonFolder([...own.keys()]))) {
      all.set(folder + name, bytes);
    }
  }
  return all;
}

/** A reference that the statement's own examples contradict would write wrong tests. */
async function findFailedExample(
  references: References,
  context: GradingContext,
  options: InitOptions,
): Promise<string | undefined> {
  for (const [at, solution] of references.solutions.entries()) {
    const program = await references.program(solution);
    for (const test of context.tests) {
      const { verdict, ending, difference } = await runTest({ ...context, program }, test);
      if (verdict === "accepted") continue;
      const how =
        ending ??
        `prints ${JSON.stringify(difference?.actual)} on line ${difference?.line}, where the example has ${JSON.stringify(difference?.expected)}`;
      return `${options.reference[at]} fails the example ${path.posix.basename(test.name)}: it ${how}`;
    }
  }
  return undefined;
}

function hintsFrom({ code }: WhiteBox): Hints {
  const needsShortNames = code.some(({ name }) => languageOf(name)?.needsShortNames);
  return {
    constants: constantsIn(code),
    keywords: possibleKeywords(code),
    longestName: needsShortNames ? LONGEST_SHORT_NAME : LONGEST_NAME,
  };
}

/** The context with the reference's controller in it, if it has one that gives the examples' output. */
async function withController(
  context: GradingContext,
  options: InitOptions,
): Promise<{ context: GradingContext; references: References }> {
  const { problem, tests, encoding } = context;
  const code = readCode(itemAt(rightSolutions(problem), 0).files, encoding);
  for (const controller of possibleControllers(code, tests)) {
    const tried = { ...context, problem: { ...problem, controller } };
    // If it does not build, the build without a controller says why.
    const references = await workingReferences(tried).catch(() => undefined);
    if (references && (await findFailedExample(references, tried, options)) === undefined) {
      return { context: tried, references };
    }
  }
  const references = await workingReferences(context);
  const failure = await findFailedExample(references, context, options);
  if (failure !== undefined) throw new Error(failure);
  return { context, references };
}

/** Undefined unless the first reference's language can describe its classes. */
async function describeClasses(
  references: References,
  context: GradingContext,
): Promise<Described | undefined> {
  const described: Described[] = [];
  for (const solution of references.solutions) {
    const { ran } = await references.program(solution);
    const language = LANGUAGES.find(({ name }) => name === ran.language);
    if (language?.describeClasses) {
      described.push(await language.describeClasses(solution.files, context));
    } else if (described.length === 0) {
      return undefined;
    }
  }
  return whatAllHave(described);
}

/** No test runs the classes that read and print, and each student writes those in their own way. */
function withinReach(described: Described, { code }: WhiteBox): Described {
  const words = new Set(code.flatMap(({ bare }) => tokensOf(bare)));
  return { ...described, classes: described.classes.filter(({ name }) => words.has(name)) };
}

function startingFiles(folder: string, examples: readonly Test[], options: InitOptions): Files {
  const limits = {
    time_limit: options.timeLimit ?? DEFAULTS.timeLimit,
    memory: options.memoryLimit ?? DEFAULTS.memoryLimit,
    output: options.outputLimit ?? DEFAULTS.outputLimit,
  };
  const metadata = stringify({ name: path.basename(path.resolve(folder)), limits });
  return new Map([["problem.yaml", Buffer.from(metadata)], ...testFiles("data/sample/", examples)]);
}

function refuseUsedFolder(folder: string): void {
  if (withFileName(folder, () => namesInFolder(folder)).length === 0) return;
  throw new Error(
    `${folder} is not empty; to write its tests again, run: games-judge generate --problem ${folder} --force`,
  );
}

/** The files that are learnt from the reference, and a sentence on each. */
async function learn(
  plain: GradingContext,
  avoid: readonly string[],
  options: InitOptions,
): Promise<Initialized & { files: Files }> {
  const { seed = DEFAULTS.seed, count, encoding, onProgress } = options;
  onProgress?.({ stage: "building", done: 0, total: 0 });
  const { context, references } = await withController(plain, options);
  const {
    tests: examples,
    problem: { controller },
  } = context;
  const box = await openWhiteBox(references, context, onProgress);

  onProgress?.({ stage: "learning", done: 0, total: 0 });
  const grammar = await inferGrammar(examples, (input) => references.answer(input), hintsFrom(box));
  const generated =
    grammar && (await writeTests(box, { grammar, examples, seed, count, fewest: FEWEST_TESTS }));
  const { tests = [], rules = [] } = generated ?? {};
  const files = testFiles("data/secret/", tests);
  const summary: string[] = [];
  if (grammar) {
    const commands = [...new Set(grammar.forms.map(({ command }) => command))];
    summary.push(
      `The commands are ${listOf(commands, commands.length)}. Check their forms and the rules in grading.yaml against the statement.`,
      `Wrote ${tests.length} tests to data/secret.`,
    );
  } else {
    summary.push(
      "The examples are no command scripts, so no tests were written: the examples are the only ones. Make the folder data/secret, and add your own there.",
    );
  }
  if (controller) {
    summary.push(
      `The tests call the class ${controller.className}, so a solution that has it needs no main program.`,
    );
  }

  const all = await describeClasses(references, context);
  const described = all && controller ? withinReach(all, box) : all;
  if (described) {
    files.set("structure.yaml", Buffer.from(writeStructure(described)));
    summary.push(
      `structure.yaml asks for ${described.classes.length} of the reference's classes. Delete what the statement does not demand.`,
    );
  }
  if (generated) {
    const scheme = rules.length > 0 ? createScheme(rules, grammar.frame) : undefined;
    summary.push(...describeTests(generated, scheme, tests));
  }
  const hasStructure = described !== undefined && described.classes.length > 0;
  files.set(
    "grading.yaml",
    Buffer.from(writeGrading({ grammar, rules, controller, avoid, hasStructure, encoding })),
  );
  return { files, summary, hasTests: tests.length > 0 };
}

/** Writes a problem's folder, whole or not at all. */
export async function initProblem(folder: string, options: InitOptions): Promise<Initialized> {
  refuseUsedFolder(folder);
  const examples = await readTests(options.examples, options.encoding);
  if (examples.flatMap(({ input }) => linesOf(input)).length > MOST_EXAMPLE_LINES) {
    throw new Error(
      `${options.examples}: the examples have more than ${MOST_EXAMPLE_LINES} lines; give the statement's own, and copy the rest to data/secret`,
    );
  }
  // Right solutions differ on whether nothing to say is an empty line or no line.
  const hasEmptyLines = examples.some(({ expected }) => linesOf(expected.trimEnd()).includes(""));
  const avoid = hasEmptyLines ? [] : [EMPTY_LINE];
  const files = new Map([
    ...startingFiles(folder, examples, options),
    ...(await referenceFiles(options)),
  ]);
  files.set("grading.yaml", Buffer.from(stringify({ checker: "trim-end", avoid })));

  const problem = problemFrom(folder, files);
  const hidden = [...options.reference, options.examples, ...(options.hidden ?? [])];
  const learnt = await withContext({ ...options, problem, hidden }, (context) =>
    learn(context, avoid, options),
  );
  // Somebody may have put a file there meanwhile.
  refuseUsedFolder(folder);
  withFileName(folder, () => {
    replaceInFolder(folder, new Map([...files, ...learnt.files]));
  });
  const wrote = `Wrote ${folder}, with ${examples.length} examples in data/sample.`;
  return { summary: [wrote, ...learnt.summary], hasTests: learnt.hasTests };
}
