/** A problem's YAML files, read so that every mistake has its file, line and cause. */
import { decodeText, quote, reasonOf, suggest, whyNotText } from "@games/core/text";
import * as v from "valibot";
import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  type Document,
  type ErrorCode,
} from "yaml";
import { withPlainComments } from "../files/comments.js";
import { withLineFeeds } from "../files/text.js";
import { orUndefined } from "../support/errors.js";
import { listOf } from "../support/lines.js";

export type Path = readonly (string | number)[];

const LARGEST_BYTES = 2 ** 20;
const MOST_LEVELS = 50;
const TOO_DEEP = `it is nested more than ${MOST_LEVELS} levels deep`;

const QUOTE_COLONS = "put text that has a colon in quotes";
/** For the parser's errors whose own words say little to somebody who does not know YAML. */
const PLAIN_CAUSES: Readonly<Partial<Record<ErrorCode, string>>> = {
  BLOCK_AS_IMPLICIT_KEY: `${QUOTE_COLONS}, and indent the keys of one item alike`,
  DUPLICATE_KEY: "this key stands twice; if it starts a new item of a list, put - before it",
};

/**
 * A schema for a YAML mapping with fixed keys. For an unknown key, the error suggests the key that
 * was probably meant.
 */
export function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, (issue) => {
    const keys = Object.keys(entries);
    if (issue.expected === "Object") {
      return `this must be a list of \`key: value\` lines, with keys such as ${listOf(keys)}`;
    }
    if (issue.expected !== "never") return "this is missing";
    return `there is no such key; ${suggest(String(issue.input), keys) ?? `the keys here are ${keys.join(", ")}`}`;
  });
}

export const positive = v.pipe(
  v.number("this must be a number"),
  v.finite("this must be a number"),
  v.gtValue(0, "this must be above 0"),
);
export const flag = v.boolean("this must be true or false");
/**
 * A schema for text. It also accepts `10` or `true`, which YAML reads as a number or a boolean
 * although the author may mean the text.
 */
export const word = v.pipe(
  v.union([v.string(), v.number(), v.boolean()], `this must be text; ${QUOTE_COLONS}`),
  v.transform(String),
);
export const listOfWords = v.array(word, "this must be a list, as in [a, b]");

export const oneOrMore = v.pipe(
  v.union([word, listOfWords], `this must be text, or a list of lines; ${QUOTE_COLONS}`),
  v.transform((given) => [given].flat()),
);
export const finite = v.pipe(v.number("this must be a number"), v.finite("this must be a number"));
export const whole = (least: number, most: number): v.GenericSchema<number> => {
  const message = `this must be a whole number from ${least} to ${most}`;
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
};
export const mapOf = <Schema extends v.GenericSchema>(
  schema: Schema,
): v.RecordSchema<v.StringSchema<undefined>, Schema, string> =>
  v.record(v.string(), schema, "this must be a list of `key: value` lines");

/** A key with nothing after it is null in YAML, and means the same as no key. */
const withoutEmptyKeys = (_key: unknown, value: unknown): unknown => value ?? undefined;

export class YamlFile {
  readonly #name: string;
  readonly #lines = new LineCounter();
  readonly #document: Document;

  constructor(name: string, bytes: Uint8Array = new Uint8Array()) {
    this.#name = name;
    if (bytes.length > LARGEST_BYTES) throw new Error(`${name}: it is larger than 1 MiB`);
    const text = decodeText(bytes) ?? decodeText(withPlainComments(name, bytes));
    if (text === undefined) throw new Error(`${name}: ${whyNotText(bytes)}`);
    // Text that was pasted from a page has no-break spaces, which YAML would not take as
    // indentation.
    const plain = withLineFeeds(text).replaceAll("\u00a0", " ");
    const options = { lineCounter: this.#lines, prettyErrors: false, logLevel: "error" } as const;
    // The parser puts mistakes in a list, and throws only when its own stack overflows.
    const document = orUndefined(() => parseDocument(plain, options));
    if (!document) throw new Error(`${name}: ${TOO_DEEP}`);
    this.#document = document;
    this.#checkDepth();
    const [error] = document.errors;
    if (error) throw this.#mistakeAt(error.pos[0], PLAIN_CAUSES[error.code] ?? error.message);
  }

  #checkDepth(): void {
    visit(this.#document, (_key, node, above) => {
      if (!isNode(node)) return;
      const offset = node.range?.[0] ?? 0;
      if (above.filter(isCollection).length > MOST_LEVELS) throw this.#mistakeAt(offset, TOO_DEEP);
      if (
        isAlias(node) &&
        above.some((each) => isCollection(each) && each.anchor === node.source)
      ) {
        throw this.#mistakeAt(offset, `*${node.source} stands inside itself, so ${TOO_DEEP}`);
      }
    });
  }

  #mistakeAt(offset: number, cause: string): Error {
    return new Error(`${this.#name}:${Math.max(1, this.#lines.linePos(offset).line)}: ${cause}`);
  }

  read<Schema extends v.GenericSchema>(schema: Schema): v.InferOutput<Schema> {
    const data: unknown = this.at(
      [],
      () => this.#document.toJS({ reviver: withoutEmptyKeys }) as unknown,
    );
    return this.readPart(schema, data ?? {}, []);
  }

  /**
   * Checks one part of the data against a schema. `path` says where that part is in the file. Use
   * it when the right schema is known only after looking at the data.
   */
  readPart<Schema extends v.GenericSchema>(
    schema: Schema,
    data: unknown,
    path: Path,
  ): v.InferOutput<Schema> {
    const result = v.safeParse(schema, data);
    if (result.success) return result.output;
    const [issue] = result.issues;
    const inner = issue.path?.map(({ key }) => key as string | number) ?? [];
    throw this.mistake([...path, ...inner], issue.message);
  }

  /**
   * Throws for a list such as `[Sorry, it is full]`. YAML reads that as two texts, and the author
   * probably meant one.
   */
  checkCommas(path: Path): void {
    const node = this.#document.getIn(path, true);
    if (!isSeq(node) || !node.flow || node.items.length < 2) return;
    if (node.items.some((item) => isScalar(item) && item.type === "PLAIN")) {
      throw this.mistake(path, "a comma here starts another text; put each text in quotes");
    }
  }

  /** A single value as the file spells it, without its quotes. */
  writtenAt(path: Path): string | undefined {
    const node = this.#document.getIn(path, true);
    return isScalar(node) ? node.source : undefined;
  }

  /** Runs the work, and adds the file, line and key of this path to any error that it throws. */
  at<T>(path: Path, work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw this.mistake(path, reasonOf(error));
    }
  }

  mistake(path: Path, cause: string): Error {
    const key = path.findLast((step) => typeof step === "string");
    const subject = key === undefined ? "" : `${quote(key)}: `;
    return new Error(`${this.#name}:${this.#lineOf(path)}: ${subject}${cause}`);
  }

  /**
   * The line number of a path. If the file has only the start of the path, it is the line of the
   * last key that exists.
   */
  #lineOf(path: Path): number {
    let node: unknown = this.#document.contents;
    let offset = 0;
    for (const step of path) {
      const pair = isMap(node)
        ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step)
        : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      const start = pair?.key ?? node;
      if (!isNode(start)) break;
      offset = start.range?.[0] ?? offset;
    }
    return Math.max(1, this.#lines.linePos(offset).line);
  }
}
