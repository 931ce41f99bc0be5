/** From a right solution and the statement's examples to a problem's folder. */
import { itemAt } from "@games/core";
import path from "node:path";
import { stringify } from "yaml";
import { withPlainPunctuation } from "../checkers/punctuation.js";
import { DEFAULTS } from "../defaults.js";
import { commonFolder, filesIn, type Files } from "../files/files.js";
import { namesInFolder, replaceInFolder } from "../files/replace.js";
import type { Grammar } from "../grammar/grammar.js";
import { tokensOf } from "../grammar/tokens.js";
import { isInBuildFolder } from "../intake/kinds.js";
import { loadSubmission } from "../intake/submission.js";
import { isKnownLanguage, LANGUAGES } from "../languages/index.js";
import type { Described } from "../languages/language.js";
import type { GradingContext } from "../marking/grading-context.js";
import { describePrompts, findPrompts } from "../marking/prompts/find-prompts.js";
import { runTest } from "../marking/test-run.js";
import type { Test } from "../model/problem.js";
import { withFileName } from "../outputs/outputs.js";
import { readGrading } from "../problem-files/grading-yaml.js";
import { problemFrom } from "../problem-files/load.js";
import { MOST_REFERENCES, rightSolutions, type References } from "../references/references.js";
import type { Shape } from "../shapes/shape.js";
import { distinct } from "../support/collections.js";
import { counted, linesOf, listOf, quoteLine } from "../support/lines.js";
import { describeDrops, describeTests } from "../test-writing/findings.js";
import { writeTests } from "../test-writing/generate.js";
import { readCode } from "../test-writing/source/code.js";
import { possibleControllers } from "../test-writing/source/controller.js";
import { openWhiteBox, type WhiteBox } from "../test-writing/white-box.js";
import { readExamples, type Examples } from "./examples.js";
import { testFiles } from "./generate.js";
import { describeUnknownShape, learnInputs } from "./learn-inputs.js";
import { withContext, workingReferences, type AuthoringOptions } from "./work.js";
import { writeGrading, type Settings } from "./write-grading.js";
import { describeLines } from "./write-shape.js";
import { whatAllHave, writeStructure } from "./write-structure.js";

/** What a new problem is made from. */
export interface InitOptions extends AuthoringOptions {
  /** Right solutions. The first gives the answers, and only what they all agree on is kept. */
  readonly reference: readonly string[];
  /**
   * The statement's examples: a folder or a zip of them, the statement as `.docx`, or a file of
   * doctests.
   */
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
    // The first solution by name is the reference, so the folders are numbered in the order given.
    const folder = `submissions/accepted/${at + 1}-${path.parse(path.resolve(source)).name}/`;
    for (const [name, bytes] of filesIn(own, commonFolder([...own.keys()]))) {
      all.set(folder + name, bytes);
    }
  }
  return all;
}

/**
 * A message about the first example that a reference fails, if there is one. Such a reference would
 * write wrong tests.
 */
async function findFailedExample(
  references: References,
  context: GradingContext,
  options: InitOptions,
): Promise<string | undefined> {
  for (const [at, solution] of references.solutions.entries()) {
    const program = await references.program(solution);
    for (const test of context.tests) {
      const tested = await runTest({ ...context, program }, test);
      const { verdict, ending, difference } = tested;
      if (verdict === "accepted") continue;
      const prompting = await findPrompts({ ...context, program }, [tested]);
      const complaint = linesOf(tested.run.stderr.trim()).findLast((line) => /^\S/.test(line));
      const how =
        (ending && [ending, ...(complaint ? [complaint] : [])].join(": ")) ??
        (prompting &&
          `${describePrompts(prompting)}, and the example has none; take it out of the reference`) ??
        `prints ${quoteLine(difference?.actual)} on line ${difference?.line}, where the example has ${quoteLine(difference?.expected)}`;
      return `${options.reference[at]} fails the example ${path.posix.basename(test.name)}: it ${how}`;
    }
  }
  return undefined;
}

/**
 * Looks for a controller class in the reference. If calling one gives the examples' output, it is
 * added to the context's problem.
 */
async function withController(
  context: GradingContext,
  options: InitOptions,
): Promise<{ context: GradingContext; references: References }> {
  const { problem, tests, encoding } = context;
  const code = readCode(itemAt(rightSolutions(problem), 0).files, encoding);
  for (const controller of possibleControllers(code, tests)) {
    const tried = { ...context, problem: { ...problem, controller } };
    // Ignore a build error here. The build without a controller, below, will report it.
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

/**
 * Keeps only the classes that the controller uses. The tests never run the classes that read and
 * print, and each student writes those differently.
 */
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

/** The settings that can be chosen without knowing the shape of the inputs. */
function settingsFor({
  tests,
  calls,
  isFromWord,
}: Examples): Pick<Settings, "checker" | "avoid" | "functions" | "hasPlainPunctuation"> {
  // Avoid empty lines unless an example has one. When there is nothing to print, some right
  // solutions print an empty line and others print no line.
  const hasEmptyLines = tests.some(({ expected }) => linesOf(expected.trimEnd()).includes(""));
  const hasWordSigns = tests.some(({ expected }) => withPlainPunctuation(expected) !== expected);
  return {
    checker: calls || hasLongDecimals(tests) ? "values" : "trim-end",
    avoid: hasEmptyLines ? [] : [EMPTY_LINE],
    functions: calls?.functions,
    hasPlainPunctuation: isFromWord ?? hasWordSigns,
  };
}

/** Right solutions differ in the last digits of a number that is not rounded. */
const hasLongDecimals = (tests: readonly Test[]): boolean =>
  tests.some(({ expected }) => /\.\d{10}/.test(expected));

function describeInputs(inputs: Grammar | Shape): string[] {
  if ("forms" in inputs) {
    const commands = distinct(inputs.forms.map(({ command }) => command));
    return [
      `The commands are ${listOf(commands, commands.length)}. Check their forms and the rules in grading.yaml against the statement.`,
    ];
  }
  return [
    "The input has these lines:",
    ...describeLines(inputs),
    "Check input and kinds in grading.yaml against the statement, above all the ranges.",
  ];
}

/** The files that are learnt from the reference, and a sentence on each. */
async function learn(
  plain: GradingContext,
  given: Examples,
  folder: string,
  options: InitOptions,
): Promise<Initialized & { files: Files }> {
  const { seed = DEFAULTS.seed, count, encoding, onProgress } = options;
  onProgress?.({ stage: "building", done: 0, total: 0 });
  const { context, references } = await withController(plain, options);
  const examples = context.tests;
  const { controller } = context.problem;
  const box = await openWhiteBox(references, context, onProgress);

  onProgress?.({ stage: "learning", done: 0, total: 0 });
  const inputs = await learnInputs(box, { ...given, tests: examples }, controller !== undefined);
  const generated =
    inputs && (await writeTests(box, inputs, { examples, seed, count, fewest: FEWEST_TESTS }));
  const { tests = [], rules = [] } = generated ?? {};
  const files = testFiles("data/secret/", tests);
  const summary =
    inputs && tests.length > 0
      ? [...describeInputs(inputs), `Wrote ${tests.length} tests to data/secret.`]
      : describeUnknownShape(given.tests, folder, inputs !== undefined);
  if (controller) {
    summary.push(
      `The tests call the class ${controller.className}, so a solution that has it needs no main program.`,
    );
  }

  const all = await describeClasses(references, context);
  const described = all && controller ? withinReach(all, box) : all;
  const hasStructure = described !== undefined && described.classes.length > 0;
  if (hasStructure) {
    files.set("structure.yaml", Buffer.from(writeStructure(described)));
    summary.push(
      `structure.yaml asks for ${described.classes.length} of the reference's classes. Delete what the statement does not demand.`,
    );
  }
  const settings = {
    ...settingsFor({ ...given, tests: [...examples, ...tests] }),
    avoid: settingsFor(given).avoid,
  };
  const grading = Buffer.from(
    writeGrading({ ...settings, inputs, rules, controller, hasStructure, encoding }),
  );
  files.set("grading.yaml", grading);
  if (generated) {
    summary.push(
      ...(tests.length > 0
        ? describeTests(generated, readGrading(grading).scheme, tests)
        : describeDrops(generated)),
    );
  }
  return { files, summary, hasTests: tests.length > 0 };
}

/** Writes a problem's folder, whole or not at all. */
export async function initProblem(folder: string, options: InitOptions): Promise<Initialized> {
  refuseUsedFolder(folder);
  const solutions = await referenceFiles(options);
  const hidden = [...options.reference, options.examples, ...(options.hidden ?? [])];
  const filesWith = (tests: readonly Test[], grading: string): Files =>
    new Map([
      ...startingFiles(folder, tests, options),
      ...solutions,
      ["grading.yaml", Buffer.from(grading)],
    ]);
  const within = <T>(files: Files, work: (context: GradingContext) => Promise<T>): Promise<T> =>
    withContext({ ...options, problem: problemFrom(folder, files), hidden }, work);

  const examples = await readExamples(options.examples, options.encoding, (tests, settings, work) =>
    within(filesWith(tests, stringify({ checker: "trim-end", ...settings })), async (context) =>
      work(await workingReferences(context), context),
    ),
  );
  const files = filesWith(examples.tests, writeGrading(settingsFor(examples)));
  const learnt = await within(files, (context) => learn(context, examples, folder, options));
  // Somebody may have put a file there meanwhile.
  refuseUsedFolder(folder);
  withFileName(folder, () => {
    replaceInFolder(folder, new Map([...files, ...learnt.files]));
  });
  const wrote = `Wrote ${folder}, with ${counted(examples.tests.length, "example")} in data/sample.`;
  return { summary: [wrote, ...examples.notes, ...learnt.summary], hasTests: learnt.hasTests };
}
