/** The messages in the reference's source, and why a test may never print one. */
import { baseName } from "../../files/files.js";
import { escapePattern } from "../../support/lines.js";
import type { Script } from "../white-box.js";
import { NOT_TEXT, placeOf, type CodeFile, type Place } from "./code.js";
import { conditionsIn } from "./conditions.js";

export interface Unreached extends Place {
  readonly message: string;
  readonly reason: string;
}

interface SourceMessage {
  readonly file: CodeFile;
  readonly offset: number;
  readonly text: string;
  /** Its text between the placeholders. */
  readonly parts: readonly string[];
}

/** A word with a space or a sign after it, or a word after a space. */
const READS_AS_TEXT = /\p{L}{2}[ :.!?]|\s\p{L}{2}/u;
const NO_MESSAGE = /^("{3}|'{3})|\\\\[sdw]|^.use strict.$|^.[\w./:-]*[/:.]\w+.$/;
const DECLARATION = /(\w+)\s*=\s*[$f]?$/;
/** A condition this many characters before a message is taken for the one that leads to it. */
const NEAR = 160;
const CONDITION_SHOWN = 100;

function messagesIn(file: CodeFile): SourceMessage[] {
  return file.literals.flatMap(({ text: quoted, offset }) => {
    const text = quoted.replace(/^@?["'`]|["'`]$/g, "");
    const plain = text.replace(/\\(["'])/g, "$1");
    const parts = plain.split(NOT_TEXT).map((part) => part.trim());
    const isMessage = !NO_MESSAGE.test(quoted) && READS_AS_TEXT.test(plain.replace(NOT_TEXT, " "));
    return isMessage ? [{ file, offset, text, parts }] : [];
  });
}

/** Where the message stands, or else where its constant is used. */
function usesOf(
  { file, offset }: SourceMessage,
  code: readonly CodeFile[],
): { file: CodeFile; offset: number }[] {
  const start = Math.max(0, offset - NEAR);
  const name = DECLARATION.exec(file.bare.slice(start, offset))?.[1];
  if (name === undefined) return [{ file, offset }];
  const mentions = code.flatMap((other) =>
    [...other.bare.matchAll(new RegExp(`(?<!import[^\\n]*)\\b${name}\\b(?!\\s*=[^=])`, "g"))].map(
      ({ index }) => ({
        file: other,
        offset: index,
      }),
    ),
  );
  return mentions;
}

function reasonFor(message: SourceMessage, code: readonly CodeFile[]): string {
  const [use] = usesOf(message, code);
  if (!use) return "the code never uses it";
  const { file, offset } = use;
  const condition = conditionsIn(file).findLast(({ to }) => to <= offset && offset - to < NEAR);
  const isInside = condition && !/\}|\belse\b/.test(file.bare.slice(condition.to, offset));
  const { line } = placeOf(file, isInside ? condition.from : offset);
  const place = `${baseName(file.name)}:${line}`;
  if (!isInside) return `no script got to ${place}`;
  const text = file.text.slice(condition.from, condition.to).replace(/\s+/g, " ");
  return `no script made ${text.slice(0, CONDITION_SHOWN)} true at ${place}`;
}

/** `seen` is all that the reference printed while the tests were sought. */
export function unreachedMessages(
  code: readonly CodeFile[],
  tests: readonly Script[],
  seen: string,
): Unreached[] {
  const isIn = (output: string, { parts }: SourceMessage): boolean => {
    const pattern = new RegExp(
      parts
        .filter((part) => part !== "")
        .map(escapePattern)
        .join("[^]{0,2000}?"),
    );
    return pattern.test(output);
  };
  const tested = tests.map(({ expected }) => expected).join("");
  const inputs = tests.map(({ input }) => input).join("");
  // Skip a text that appears in the inputs, such as "End of input". The reference reads it, and
  // does not print it.
  const unreached = code
    .flatMap(messagesIn)
    .filter((message) => !isIn(tested, message) && !inputs.includes(message.text));
  return unreached.map((message) => ({
    ...placeOf(message.file, message.offset),
    message: message.text,
    reason: isIn(seen, message)
      ? "only scripts that were dropped as unfair print it"
      : reasonFor(message, code),
  }));
}
