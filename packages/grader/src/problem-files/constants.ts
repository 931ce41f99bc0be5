/**
 * The `constants` of `problem.yaml`, which stand for `{{name}}` in the problem's programs and
 * settings.
 */
import * as v from "valibot";
import type { Files } from "../files/files.js";
import { word, YamlFile } from "./yaml-file.js";

/** The value of each constant. The key is the text between the braces, such as `k` or `k.tex`. */
export type Constants = ReadonlyMap<string, string>;

const NAME = "[a-zA-Z_][a-zA-Z0-9_]*";
const SEQUENCE = new RegExp(String.raw`\{\{(${NAME}(?:\.${NAME})?)\}\}`, "g");
/** The files in which constants are replaced. The tests' inputs and answers are not among them. */
const HAS_CONSTANTS = /^(output_validators?|submissions|given)\/|^data\/.*\/test_group\.yaml$/;

export const CONSTANTS = v.record(
  v.pipe(v.string(), v.regex(new RegExp(`^${NAME}$`), "a name has only letters, digits and _")),
  v.union(
    [word, v.objectWithRest({ value: word }, word)],
    "this must be a value, or have the key value",
  ),
  "this must be a list of `key: value` lines",
);

/** A number stays as it is written, since 1.0 and 1 are different things in C. */
export function constantsFrom(given: v.InferOutput<typeof CONSTANTS>, file: YamlFile): Constants {
  const constants = new Map<string, string>();
  for (const [name, constant] of Object.entries(given)) {
    const isPlain = typeof constant === "string";
    for (const [variant, value] of Object.entries(isPlain ? { value: constant } : constant)) {
      const written = file.writtenAt(["constants", name, ...(isPlain ? [] : [variant])]) ?? value;
      constants.set(`${name}.${variant}`, written);
      if (variant === "value") constants.set(name, written);
    }
  }
  return constants;
}

export function withConstants(files: Files, constants: Constants): Files {
  if (constants.size === 0) return files;
  const valueOf = (sequence: string, name: string): string =>
    Buffer.from(constants.get(name) ?? sequence).toString("latin1");
  const filled = new Map(files);
  for (const [name, bytes] of files) {
    if (!HAS_CONSTANTS.test(name)) continue;
    // "latin1" is one character for each byte, so all other bytes come back unchanged.
    const text = Buffer.from(bytes).toString("latin1").replace(SEQUENCE, valueOf);
    filled.set(name, Buffer.from(text, "latin1"));
  }
  return filled;
}
