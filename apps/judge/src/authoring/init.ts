/** From a right solution and the statement's examples to a problem's folder. */
import path from "node:path";
import { stringify } from "yaml";
import { exitOnSignals, print, Progress } from "../commands/terminal.js";
import type { ExitStatus } from "../failure.js";
import { commonFolder, filesIn, type Files } from "../files/files.js";
import { namesInFolder, replaceInFolder } from "../files/replace.js";
import { roughText } from "../files/source-text.js";
import { createContext, type GradingFlags } from "../grader/context.js";
import { DEFAULTS } from "../grader/options.js";
import { isInBuildFolder, isSource } from "../intake/kinds.js";
import { loadSubmission } from "../intake/submission.js";
import { isKnownLanguage } from "../languages/index.js";
import { describeClasses, whatAllHave, type Described } from "../languages/java/describe.js";
import type { GradingContext } from "../marking/grading-context.js";
import { runTest } from "../marking/test-run.js";
import type { Test } from "../model/problem.js";
import { withFileName } from "../outputs/outputs.js";
import { problemFrom } from "../problem-files/load.js";
import { readTests } from "../problem-files/test-files.js";
import { MOST_REFERENCES, type References } from "../references/references.js";
import { linesOf, listOf } from "../support/lines.js";
import { generateTests } from "../test-writing/generate.js";
import { inferGrammar, type Hints } from "../test-writing/infer.js";
import { describeGenerated, testFiles } from "./generate.js";
import { workingReferences } from "./working-references.js";
import { writeGrading } from "./write-grading.js";
import { writeStructure } from "./write-structure.js";

export interface InitFlags extends GradingFlags {
  readonly reference: readonly string[];
  readonly examples: string;
  readonly count: number;
  readonly seed: number;
}

/** Inferring a grammar compares every word with every other. */
const MOST_EXAMPLE_LINES = 2000;
const LONGEST_NAME = 300;
const LONGEST_NAME_IN_C = 15;
const EMPTY_LINE = "^\\s*$";

async function referenceFiles(flags: InitFlags): Promise<Files> {
  if (flags.reference.length > MOST_REFERENCES) {
    throw new Error(`give at most ${MOST_REFERENCES} references`);
  }
  const all: Files = new Map();
  for (const [at, source] of flags.reference.entries()) {
    const { files } = await loadSubmission(source, {
      keywords: new Set(),
      encoding: flags.encoding,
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
async function checkExamples(
  references: References,
  context: GradingContext,
  flags: InitFlags,
): Promise<void> {
  for (const [at, solution] of references.solutions.entries()) {
    const { program } = await references.prepared(solution);
    if (!program) continue;
    for (const test of context.tests) {
      const { verdict, ending, difference } = await runTest({ ...context, program }, test);
      if (verdict === "accepted") continue;
      const how =
        ending ??
        `prints ${JSON.stringify(difference?.actual)} on line ${difference?.line}, where the example has ${JSON.stringify(difference?.expected)}`;
      throw new Error(
        `${flags.reference[at]} fails the example ${path.posix.basename(test.name)}: it ${how}`,
      );
    }
  }
}

/** A number on its own: not part of a name, a format such as %5d, or an array's index. */
const NUMBER_IN_SOURCE = /(?<![\w.%[])\d{1,9}(\.\d{1,6})?(?![\w.\]])/g;

/** The numbers in the reference's source include its thresholds, which tests should aim at. */
function hintsFrom({ solutions }: References): Hints {
  // Right solutions in C keep names in arrays of a fixed size, so their tests need short names.
  const isC = [...solutions[0].files.keys()].some((name) => /\.(c|cc|cpp|cxx)$/i.test(name));
  const texts = [...solutions[0].files]
    .filter(([name]) => isSource(name))
    .map(([, bytes]) => roughText(bytes));
  const numbers = texts.flatMap((text) => text.match(NUMBER_IN_SOURCE) ?? []);
  return {
    constants: [...new Set(numbers.map(Number))],
    longestName: isC ? LONGEST_NAME_IN_C : LONGEST_NAME,
  };
}

/** Undefined unless the reference is in Java. */
async function describeJava(
  references: References,
  context: GradingContext,
): Promise<Described | undefined> {
  const described: Described[] = [];
  for (const solution of references.solutions) {
    const { program } = await references.prepared(solution);
    if (program?.ran.language === "Java") {
      described.push(await describeClasses(solution.files, context));
    } else if (described.length === 0) {
      return undefined;
    }
  }
  return whatAllHave(described);
}

function startingFiles(folder: string, examples: readonly Test[], flags: InitFlags): Files {
  const limits = {
    time_limit: flags.timeLimit ?? DEFAULTS.timeLimit,
    memory: flags.memoryLimit ?? DEFAULTS.memoryLimit,
    output: flags.outputLimit ?? DEFAULTS.outputLimit,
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

export async function init(folder: string, flags: InitFlags): Promise<ExitStatus> {
  refuseUsedFolder(folder);
  const progress = new Progress();
  exitOnSignals(() => {
    progress.stop();
  });
  const examples = await readTests(flags.examples, flags.encoding);
  if (examples.flatMap(({ input }) => linesOf(input)).length > MOST_EXAMPLE_LINES) {
    throw new Error(
      `${flags.examples}: the examples have more than ${MOST_EXAMPLE_LINES} lines; give the statement's own, and copy the rest to data/secret`,
    );
  }
  // Right solutions differ on whether nothing to say is an empty line or no line.
  const hasEmptyLines = examples.some(({ expected }) => linesOf(expected.trimEnd()).includes(""));
  const avoid = hasEmptyLines ? [] : [EMPTY_LINE];
  const files = new Map([
    ...startingFiles(folder, examples, flags),
    ...(await referenceFiles(flags)),
  ]);
  files.set("grading.yaml", Buffer.from(stringify({ checker: "trim-end", avoid })));

  const summary: string[] = [];
  try {
    progress.show("Trying the reference on the examples");
    const problem = problemFrom(folder, files);
    const context = await createContext(problem, flags, [...flags.reference, flags.examples]);
    const references = await workingReferences(problem, context);
    await checkExamples(references, context, flags);

    progress.show("Learning the scripts' grammar");
    const grammar = await inferGrammar(
      context.tests,
      (input) => references.answer(input),
      hintsFrom(references),
    );
    if (grammar) {
      progress.show("Writing tests");
      const generated = await generateTests(grammar, references, flags.seed, flags.count);
      for (const [name, bytes] of testFiles("data/secret/", generated.tests)) {
        files.set(name, bytes);
      }
      const commands = [...new Set(grammar.forms.map(({ command }) => command))];
      summary.push(
        `The commands are ${listOf(commands, commands.length)}. Check their forms in grading.yaml against the statement.`,
        describeGenerated(generated, "data/secret"),
      );
    } else {
      summary.push(
        "The examples are no command scripts, so no tests were written: the examples are the only ones. Make the folder data/secret, and add your own there.",
      );
    }

    const java = await describeJava(references, context);
    if (java) {
      files.set("structure.yaml", Buffer.from(writeStructure(java.classes, java.arePublic)));
      summary.push(
        `structure.yaml asks for ${java.classes.length} of the reference's classes. Delete what the statement does not demand.`,
      );
    }
    const hasStructure = java !== undefined && java.classes.length > 0;
    const grading = writeGrading({ grammar, avoid, hasStructure, encoding: flags.encoding });
    files.set("grading.yaml", Buffer.from(grading));
  } finally {
    progress.stop();
  }
  // Somebody may have put a file there meanwhile.
  refuseUsedFolder(folder);
  withFileName(folder, () => {
    replaceInFolder(folder, files);
  });
  print(
    `Wrote ${folder}, with ${examples.length} examples in data/sample.\n${summary.join("\n")}\n`,
  );
  return 0;
}
