/** The `input` of `grading.yaml`: the shape of an input that is no command script. */
import * as v from "valibot";
import { parseCount, parsePattern } from "../shapes/patterns.js";
import {
  MOST_VALUES,
  placesIn,
  type Line,
  type Pattern,
  type Place,
  type Repetition,
  type Shape,
} from "../shapes/shape.js";
import { sum } from "../support/collections.js";
import { boundsOf, checkKind, size } from "./kinds-yaml.js";
import { fields, flag, listOfWords, word, YamlFile, type Path } from "./yaml-file.js";

type Kinds = Shape["kinds"];

const PART = fields({
  one_of: v.optional(v.pipe(listOfWords, v.nonEmpty("this needs at least one pattern"))),
  lines: v.optional(
    v.pipe(
      v.array(v.unknown(), "this must be a list, with - before each line"),
      v.nonEmpty("this needs at least one line"),
    ),
  ),
  times: v.optional(word),
  until: v.optional(word),
  may_stop: v.optional(flag),
  shortest: v.optional(size, 1),
  longest: v.optional(size),
});

const TOO_LARGE = `an input could have more than ${MOST_VALUES.toLocaleString("en")} values; make the counts smaller, and put a large test of your own in data/secret`;

/** Checks each part against those before it, and adds up how many values the largest input has. */
class ShapeReader {
  readonly #file: YamlFile;
  readonly #kinds: Kinds;
  readonly #seen = new Set<string>();
  /**
   * The list kinds that are being read now, the outermost first. Used to find a list inside itself.
   */
  readonly #open: string[] = [];

  constructor(file: YamlFile, kinds: Kinds) {
    this.#file = file;
    this.#kinds = kinds;
  }

  lines(
    given: readonly unknown[],
    path: Path,
    mayReadAll: boolean,
  ): { lines: Line[]; size: number } {
    const parts = given.map((part, at) =>
      this.#line(part, [...path, at], mayReadAll && at === given.length - 1),
    );
    return { lines: parts.map(({ line }) => line), size: sum(parts.map(({ size }) => size)) };
  }

  #line(given: unknown, path: Path, mayReadAll: boolean): { line: Line; size: number } {
    const file = this.#file;
    const written = typeof given === "object" ? given : { one_of: [given] };
    const {
      one_of: texts,
      lines: inner,
      times,
      until,
      may_stop: mayStop,
      ...bounds
    } = file.readPart(PART, written, path);
    if (texts) {
      const line = file.at(path, () => texts.map(parsePattern));
      return { line, size: this.#sizeOfPatterns(line, path) };
    }
    if (!inner) {
      throw file.mistake(
        path,
        "write a pattern such as <n>, or one_of, or lines with times or until",
      );
    }
    if (times === undefined && until === undefined && !mayReadAll) {
      throw file.mistake(
        path,
        "lines without times or until go on to the end of the input, so they must come last",
      );
    }
    const count =
      times === undefined ? undefined : file.at([...path, "times"], () => parseCount(times));
    const lengths = file.at(path, () => boundsOf(bounds.shortest, bounds.longest));
    const most = this.#mostItems({ count, lengths }, [...path, "times"]);
    const { lines, size } = this.lines(inner, [...path, "lines"], false);
    return {
      line: { lines, count, lengths, until, mayStop },
      size: this.#checked(most * size, path),
    };
  }

  #checked(size: number, path: Path): number {
    if (size > MOST_VALUES) throw this.#file.mistake(path, TOO_LARGE);
    return size;
  }

  #mostItems({ count, lengths }: Repetition, path: Path): number {
    if (!count) return lengths[1];
    const { kind, plus } = count;
    if (kind === undefined) return this.#checked(plus, path);
    this.#checkEarlier(kind, path);
    const { numbers, list } = this.#kinds.get(kind) ?? {};
    const isCount =
      numbers?.decimals === 0 &&
      numbers.from >= 0 &&
      [numbers.from, numbers.to].every(Number.isInteger);
    if (!list && !isCount) {
      throw this.#file.mistake(path, `${kind} must be a list, or whole numbers from 0 up`);
    }
    return this.#checked((numbers?.to ?? list?.lengths[1] ?? 0) + plus, ["kinds", kind]);
  }

  #checkEarlier(kind: string, path: Path): void {
    this.#file.at(path, () => {
      checkKind(kind, this.#kinds);
    });
    if (!this.#seen.has(kind)) {
      throw this.#file.mistake(path, `<${kind}> must stand earlier in the input`);
    }
  }

  #sizeOfPatterns(patterns: readonly Pattern[], path: Path): number {
    const sizes = patterns.map((pattern) =>
      sum(placesIn([pattern]).map((place) => this.#sizeOf(place, path))),
    );
    return Math.max(1, ...sizes);
  }

  #sizeOf({ kind }: Place, path: Path): number {
    this.#file.at(path, () => {
      checkKind(kind, this.#kinds);
    });
    const own = ["kinds", kind];
    const { list, partOf, upTo } = this.#kinds.get(kind) ?? {};
    for (const other of [partOf, upTo]) if (other !== undefined) this.#checkEarlier(other, own);
    this.#seen.add(kind);
    if (!list) return 1;
    if (this.#open.includes(kind)) throw this.#file.mistake(own, "a list cannot hold itself");
    this.#open.push(kind);
    const size = this.#mostItems(list, own) * this.#sizeOfPatterns(list.patterns, own);
    this.#open.pop();
    return this.#checked(size, own);
  }
}

export function shapeOf(file: YamlFile, input: readonly unknown[], kinds: Kinds): Shape {
  return { lines: new ShapeReader(file, kinds).lines(input, ["input"], true).lines, kinds };
}
