/** What an ICPC or Kattis package says of itself, and what in one this grader cannot honour. */
import * as v from "valibot";
import { parseValidatorFlags, type TokenOptions } from "../checkers/tokens.js";
import type { Files } from "../files/files.js";
import type { ProblemLimits } from "../model/problem.js";
import { fields, positive, word, YamlFile } from "./yaml-file.js";

/** The format's default. */
const MEMORY_MEGABYTES = 1024;
const LEAST_MEMORY_MEGABYTES = 16;

const ignored = (keys: string): Record<string, v.OptionalSchema<v.UnknownSchema, undefined>> =>
  Object.fromEntries(keys.split(" ").map((key) => [key, v.optional(v.unknown())]));

const SCHEMA = fields({
  ...ignored(
    "problem_format_version name uuid version author credits source source_url license rights_owner embargo_until",
  ),
  ...ignored("keywords languages allow_file_writing constants grading scoring"),
  type: v.optional(v.union([word, v.array(word)], "this must be text"), "pass-fail"),
  validation: v.optional(word, "default"),
  validator_flags: v.optional(word, ""),
  limits: v.optional(
    fields({
      ...ignored(
        "code compilation_time compilation_memory validation_time validation_memory validation_output validation_passes",
      ),
      ...ignored("time_multiplier time_safety_margin time_multipliers time_resolution"),
      time_limit: v.optional(positive),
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
  [/^output_validators?\//, "output validators"],
  [/^(graders|static_validator)\//, "graders and static validators"],
  [/^include\//, "included files; move them to given/"],
  [/^data\/.*\.interaction$/, "interactive problems"],
  [/^data\/.*\.(args$|files\/)/, "tests with arguments or files of their own"],
];

function refuseUnsupported(files: Files): void {
  for (const [name, bytes] of files) {
    const unsupported = UNSUPPORTED_FILES.find(([pattern]) => pattern.test(name))?.[1];
    if (unsupported) throw new Error(`${name}: this grader does not support ${unsupported}`);
    if (!/^data\/.*\.yaml$/.test(name)) continue;
    const group = new YamlFile(name, bytes);
    const settings = group.read(
      v.record(v.string(), v.unknown(), "this must be a list of `key: value` lines"),
    );
    const key = ["output_validator_flags", "output_validator_args", "args"].find(
      (each) => settings[each],
    );
    if (key) {
      throw group.mistake(
        [key],
        "this grader does not support settings for some of the tests; use validator_flags in problem.yaml",
      );
    }
  }
}

export interface Metadata {
  readonly limits: ProblemLimits;
  /** Absent where none are given. */
  readonly validatorFlags: TokenOptions | undefined;
}

export function readMetadata(files: Files): Metadata {
  const file = new YamlFile("problem.yaml", files.get("problem.yaml"));
  const { type, validation, validator_flags: flags, limits } = file.read(SCHEMA);
  const otherType = [type].flat().find((each) => each !== "pass-fail");
  if (otherType) throw file.mistake(["type"], `this grader does not support ${otherType} problems`);
  if (validation !== "default") {
    const what = validation.includes("interactive")
      ? "interactive problems"
      : "custom output validators";
    throw file.mistake(["validation"], `this grader does not support ${what}`);
  }
  refuseUnsupported(files);
  // DOMjudge keeps the time limit in a file of its own.
  const written = Number(Buffer.from(files.get(".timelimit") ?? []).toString());
  return {
    limits: {
      seconds: limits.time_limit ?? (written > 0 ? written : undefined),
      memoryMegabytes: Math.ceil(limits.memory ?? MEMORY_MEGABYTES),
      outputMegabytes: limits.output,
    },
    validatorFlags:
      flags === "" ? undefined : file.at(["validator_flags"], () => parseValidatorFlags(flags)),
  };
}
