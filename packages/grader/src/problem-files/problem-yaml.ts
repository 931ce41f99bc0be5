/**
 * Reads `problem.yaml` of an ICPC or Kattis package, and refuses packages that need features which
 * this grader does not have.
 */
import { quote } from "@games/core/text";
import * as v from "valibot";
import type { Files } from "../files/files.js";
import type { ProblemLimits } from "../model/problem.js";
import { CONSTANTS, constantsFrom, type Constants } from "./constants.js";
import { fields, positive, word, YamlFile } from "./yaml-file.js";

/** The format's default. */
const MEMORY_MEGABYTES = 1024;
const LEAST_MEMORY_MEGABYTES = 16;

/**
 * The format suggests a minute, which a whole class would have to wait for if the validator hangs.
 */
const VALIDATION_SECONDS = 5;

const ignored = (keys: string): Record<string, v.OptionalSchema<v.UnknownSchema, undefined>> =>
  Object.fromEntries(keys.split(" ").map((key) => [key, v.optional(v.unknown())]));

const SCHEMA = fields({
  ...ignored(
    "problem_format_version name uuid version author credits source source_url license rights_owner embargo_until",
  ),
  ...ignored("keywords languages allow_file_writing grading scoring"),
  type: v.optional(v.union([word, v.array(word)], "this must be text"), "pass-fail"),
  validation: v.optional(word),
  validator_flags: v.optional(word, ""),
  constants: v.optional(CONSTANTS, {}),
  limits: v.optional(
    fields({
      ...ignored(
        "code compilation_time compilation_memory validation_memory validation_output validation_passes",
      ),
      ...ignored("time_multiplier time_safety_margin time_multipliers time_resolution"),
      time_limit: v.optional(positive),
      validation_time: v.optional(positive, VALIDATION_SECONDS),
      memory: v.optional(
        v.pipe(
          positive,
          v.minValue(LEAST_MEMORY_MEGABYTES, "this is in MiB, and must be at least 16"),
        ),
      ),
      output: v.optional(positive),
    }),
    {},
  ),
});

const UNSUPPORTED_FILES: readonly [RegExp, string][] = [
  [/^(graders|static_validator)\//, "graders and static validators"],
  [/^include\//, "included files; move them to given/"],
  [/^data\/.*\.interaction$/, "interactive problems"],
  [/^data\/.*\.(args$|files\/)/, "tests with arguments or files of their own"],
];

function refuseUnsupported(files: Files): void {
  for (const name of files.keys()) {
    const unsupported = UNSUPPORTED_FILES.find(([pattern]) => pattern.test(name))?.[1];
    if (unsupported) throw new Error(`${name}: this grader does not support ${unsupported}`);
  }
}

export interface Metadata {
  readonly file: YamlFile;
  readonly limits: ProblemLimits;
  /** Validator arguments for every test. The arguments of the test's group come after these. */
  readonly validatorArgs: readonly string[];
  /** In the older package format, "custom" means that the problem has its own output validator. */
  readonly validation: "custom" | "default" | undefined;
  readonly validationSeconds: number;
  readonly constants: Constants;
}

function validationOf(file: YamlFile, written: string | undefined): Metadata["validation"] {
  if (written === undefined || written === "default" || written === "custom") return written;
  const other = written.includes("interactive") ? "interactive problems" : quote(written);
  throw file.mistake(["validation"], `this grader does not support ${other}`);
}

export function readMetadata(files: Files): Metadata {
  const file = new YamlFile("problem.yaml", files.get("problem.yaml"));
  const { type, validation, validator_flags: flags, limits, constants } = file.read(SCHEMA);
  const otherType = [type].flat().find((each) => each !== "pass-fail");
  if (otherType) throw file.mistake(["type"], `this grader does not support ${otherType} problems`);
  refuseUnsupported(files);
  // DOMjudge keeps the time limit in a file of its own.
  const written = Number(Buffer.from(files.get(".timelimit") ?? []).toString());
  return {
    file,
    limits: {
      seconds: limits.time_limit ?? (written > 0 ? written : undefined),
      memoryMegabytes: Math.ceil(limits.memory ?? MEMORY_MEGABYTES),
      outputMegabytes: limits.output,
    },
    validatorArgs: flags.match(/\S+/g) ?? [],
    validation: validationOf(file, validation),
    validationSeconds: limits.validation_time,
    constants: constantsFrom(constants, file),
  };
}
