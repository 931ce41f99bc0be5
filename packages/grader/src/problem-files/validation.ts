/**
 * How a package's outputs are judged: by a checker, with each group's settings, or by its own
 * validator.
 */
import { quote } from "@games/core/text";
import * as v from "valibot";
import { createChecker } from "../checkers/checkers.js";
import { forgivingPunctuation } from "../checkers/punctuation.js";
import { parseValidatorFlags, tokensChecker } from "../checkers/tokens.js";
import { filesIn, firstStepOf, foldersAbove, type Files } from "../files/files.js";
import { isHidden } from "../intake/kinds.js";
import type { OutputValidator, Test } from "../model/problem.js";
import type { Checker } from "../model/result.js";
import type { GradingYaml } from "./grading-yaml.js";
import type { Metadata } from "./problem-yaml.js";
import { listOfWords, word, YamlFile } from "./yaml-file.js";

/** The 2025-09 format's name for a group's settings, and the older one. */
const GROUP_FILES = ["test_group.yaml", "testdata.yaml"];

const SETTINGS = v.object(
  {
    output_validator_args: v.optional(listOfWords),
    output_validator_flags: v.optional(word),
    args: v.optional(v.unknown()),
  },
  "this must be a list of `key: value` lines",
);

/** Arguments for a validator. `file` and `key` say where they were written, for error messages. */
interface Arguments {
  readonly words: readonly string[];
  readonly file: YamlFile;
  readonly key: string;
}

function readSettings(name: string, bytes: Uint8Array): Arguments | undefined {
  const file = new YamlFile(name, bytes);
  const { output_validator_args: words, output_validator_flags: flags, args } = file.read(SETTINGS);
  if ([args ?? []].flat().length > 0) {
    throw file.mistake(["args"], "this grader does not support arguments for solutions");
  }
  if (words) return { words, file, key: "output_validator_args" };
  if (flags === undefined) return undefined;
  return { words: flags.match(/\S+/g) ?? [], file, key: "output_validator_flags" };
}

function findValidator(files: Files, metadata: Metadata): OutputValidator | undefined {
  const { file, validation, validationSeconds: seconds } = metadata;
  const own = filesIn(files, "output_validator/");
  if (own.size > 0) return { name: "output_validator", files: own, seconds };
  // In the older format, each file or folder in output_validators is a program.
  const older = filesIn(files, "output_validators/");
  const [first, second] = new Set(
    [...older.keys()].filter((name) => !isHidden(name)).map(firstStepOf),
  );
  if (first === undefined) {
    if (validation !== "custom") return undefined;
    throw file.mistake(["validation"], "there is no program in output_validators");
  }
  const name = `output_validators/${first.replace(/\/$/, "")}`;
  if (validation !== "custom") {
    throw new Error(
      `${name}: move it to output_validator, or write validation: custom in problem.yaml`,
    );
  }
  if (second !== undefined) {
    throw new Error(`output_validators: there are two programs, ${first} and ${second}; keep one`);
  }
  return { name, files: first.endsWith("/") ? filesIn(older, first) : older, seconds };
}

export class Validation {
  readonly validator: OutputValidator | undefined;
  /** The checker for the secret tests in general. Newly generated tests use it too. */
  readonly checker: Checker;
  readonly #metadata: Metadata;
  readonly #grading: GradingYaml;
  readonly #settings = new Map<string, Arguments | undefined>();

  constructor(files: Files, metadata: Metadata, grading: GradingYaml) {
    this.#metadata = metadata;
    this.#grading = grading;
    for (const [name, bytes] of files) {
      if (/^data\/.*\.yaml$/.test(name)) this.#settings.set(name, readSettings(name, bytes));
    }
    this.validator = findValidator(files, metadata);
    if (this.validator && grading.scheme) {
      throw grading.file.mistake(
        ["rules"],
        "an output validator judges a whole output, so delete the rules",
      );
    }
    this.checker = this.#checkerFor(this.#argumentsFor("secret/"));
  }

  /**
   * Gives the test its own validator arguments, or its own checker if its settings are not the
   * usual ones.
   */
  apply(test: Test): Test {
    const given = this.#argumentsFor(test.name);
    if (this.validator) return { ...test, validatorArgs: given.flatMap(({ words }) => words) };
    const isUsual = given.at(-1)?.file === this.#argumentsFor("secret/").at(-1)?.file;
    return isUsual ? test : { ...test, checker: this.#checkerFor(given) };
  }

  /**
   * The validator arguments for a test: first those of the whole problem, then those from the
   * nearest settings file (the test's own, or else that of the closest group).
   */
  #argumentsFor(test: string): Arguments[] {
    const { validatorArgs: words, file } = this.#metadata;
    const groups = foldersAbove(`data/${test}`).reverse();
    const places = groups.flatMap((folder) => GROUP_FILES.map((name) => folder + name));
    const nearest = [`data/${test}.yaml`, ...places].flatMap(
      (name) => this.#settings.get(name) ?? [],
    );
    const all = [{ words, file, key: "validator_flags" }, ...nearest.slice(0, 1)];
    return all.filter((each) => each.words.length > 0);
  }

  #checkerFor(given: readonly Arguments[]): Checker {
    const checker = this.#strictCheckerFor(given);
    return this.#grading.hasPlainPunctuation ? forgivingPunctuation(checker) : checker;
  }

  #strictCheckerFor(given: readonly Arguments[]): Checker {
    const { checker = "tokens", precision, file } = this.#grading;
    const [first] = this.validator ? [] : given;
    if (!first) return createChecker(checker, precision);
    if (checker !== "tokens") {
      throw file.mistake(
        ["checker"],
        `${first.key} go only with tokens, and not with ${quote(checker)}`,
      );
    }
    const options = given.map(({ words, file, key }) =>
      file.at([key], () => parseValidatorFlags(words)),
    );
    return tokensChecker(options.reduce((all, more) => ({ ...all, ...more })));
  }
}
