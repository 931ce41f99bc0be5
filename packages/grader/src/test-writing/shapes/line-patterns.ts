/** The patterns of the texts that stand in one column of a layout. */
import { itemAt } from "@games/core";
import type { Pattern } from "../../shapes/shape.js";
import { bestBy, distinct, groupBy } from "../../support/collections.js";
import type { Column } from "./layouts.js";
import { Outline } from "./outline.js";
import { cellsOf, isKeyword, isNumeral, type Vocabulary } from "./vocabulary.js";

/** More values than this on a line are taken to be a list, and not separate fields. */
const LENGTH_OF_A_LIST = 4;
const MOST_CELL_KINDS = 12;

/** Whether adding one more item at the end of this line changes the reference's output. */
export type CountsMore = (text: string, separator: string) => Promise<boolean>;

export class LinePatterns {
  readonly #outline: Outline;
  readonly #vocabulary: Vocabulary;
  readonly #countsMore: CountsMore;

  constructor(outline: Outline, vocabulary: Vocabulary, countsMore: CountsMore) {
    this.#outline = outline;
    this.#vocabulary = vocabulary;
    this.#countsMore = countsMore;
  }

  /** For a line with counts in it. */
  counts(texts: readonly string[]): Pattern {
    const parts = itemAt(texts, 0).split(/(\D+)/);
    return parts.map((part, at) => (at % 2 === 0 ? this.#outline.number("count") : part));
  }

  async of(column: Column): Promise<Pattern[]> {
    const { texts } = column;
    if (this.#areRowsOfCells(column)) {
      const cell = this.#outline.words(
        "cell",
        texts.flatMap((text) => Array.from(text)),
      );
      return [[this.#outline.list("row", [[cell]], "")]];
    }
    const counted = this.#countedList(texts);
    if (counted) return [counted];
    const separator = await this.#listSeparator(column);
    if (separator === undefined) return this.#patternsOf(texts);
    const items = texts.flatMap((text) => (text === "" ? [] : text.split(separator)));
    return [
      [this.#outline.list(column.isInLoop ? "row" : "list", this.#patternsOf(items), separator)],
    ];
  }

  #cells(text: string): string[] {
    return cellsOf(text, this.#vocabulary);
  }

  #signature(text: string): string {
    return this.#cells(text)
      .map((cell, at) => (at % 2 === 1 ? cell : `<${isNumeral(cell)}>`))
      .join("");
  }

  #isCommand(text: string): boolean {
    const [first = "", ...rest] = this.#cells(text);
    return rest.length > 0 && isKeyword(first, this.#vocabulary) && !isNumeral(first);
  }

  /**
   * Whether all the lines start with the same word. That is a command too, even if the source does
   * not have it: with only one command, a reference need not check the word.
   */
  #startAlike(texts: readonly string[]): boolean {
    const lines = texts.map((text) => this.#cells(text));
    const [first = "", ...others] = distinct(lines.map((cells) => itemAt(cells, 0)));
    const haveValues = lines.every(({ length }) => length > 1);
    return lines.length > 2 && others.length === 0 && haveValues && !isNumeral(first);
  }

  /**
   * Whether the lines are the rows of a grid, as in a maze: equally long, with only a few different
   * characters.
   */
  #areRowsOfCells({ texts, before, isInLoop }: Column): boolean {
    const isRow = (text: string): boolean =>
      text.length > 1 && this.#cells(text).length === 1 && !isKeyword(text, this.#vocabulary);
    if (!isInLoop || !texts.every(isRow)) return false;
    const examples = groupBy(texts.entries(), ([at, text]) => itemAt(before, at)[0] ?? text);
    const areEven = [...examples.values()].every(
      (rows) => distinct(rows.map(([, { length }]) => length)).length === 1,
    );
    const all = Array.from(texts.join(""));
    const { length } = distinct(all);
    const areFew =
      length <= (texts.every(isNumeral) ? 2 : MOST_CELL_KINDS) && all.length >= 3 * length;
    return areEven && areFew;
  }

  /** As in `3 10 20 30`, where the first number says how many follow. */
  #countedList(texts: readonly string[]): Pattern | undefined {
    const lines = texts.map((text) => text.split(" "));
    const isCounted = lines.every(
      ([first, ...rest]) => rest.length > 0 && first === `${rest.length}`,
    );
    if (!isCounted || distinct(lines.map(({ length }) => length)).length < 2) return undefined;
    const items = this.#patternsOf(lines.flatMap((cells) => cells.slice(1)));
    return [this.#outline.number("count"), " ", this.#outline.list("list", items, " ")];
  }

  async #listSeparator(column: Column): Promise<string | undefined> {
    const used = distinct(
      column.texts.flatMap((text) => this.#cells(text).filter((_, at) => at % 2 === 1)),
    );
    const areAlike = (separator: string): number =>
      distinct(
        column.texts.flatMap((text) => text.split(separator)).map((item) => this.#signature(item)),
      ).length;
    // In `rest-2|order-10`, the items are alike only where the text is cut at the bar.
    const [separator] = bestBy(used, (each) => -areAlike(each));
    if (separator === undefined) return undefined;
    return (await this.#isList(column, separator, areAlike(separator) === 1))
      ? separator
      : undefined;
  }

  async #isList({ texts, before }: Column, separator: string, areAlike: boolean): Promise<boolean> {
    const lists = texts.map((text) => text.split(separator));
    const lengths = distinct(lists.map(({ length }) => length));
    const isSaid = lists.every(({ length }, at) =>
      itemAt(before, at).some(
        (line) =>
          /^\d+([ ,]+\d+)?$/.test(line) &&
          line.split(/\D+/).some((each) => Number(each) === length),
      ),
    );
    const startsWithWord = (items: readonly string[]): boolean =>
      isKeyword(itemAt(items, 0), this.#vocabulary) &&
      items.slice(1).some((item) => !isKeyword(item, this.#vocabulary));
    const areCommands = 2 * lists.filter(startsWithWord).length >= lists.length;
    if (isSaid && (lengths.length > 1 || (areAlike && itemAt(lengths, 0) > 2))) return true;
    if (areCommands) return false;
    if (lengths.length > 1) {
      return (
        areAlike ||
        Math.max(...lengths) > LENGTH_OF_A_LIST ||
        this.#countsMore(itemAt(texts, 0), separator)
      );
    }
    if (areAlike && itemAt(lengths, 0) > LENGTH_OF_A_LIST) return true;
    return this.#countsMore(itemAt(texts, 0), separator);
  }

  /**
   * One pattern for each command, or else for each way in which numbers and words follow each
   * other.
   */
  #patternsOf(texts: readonly string[]): Pattern[] {
    const areCommands = texts.some((text) => this.#isCommand(text)) || this.#startAlike(texts);
    const headOf = (text: string): string => (areCommands ? itemAt(this.#cells(text), 0) : "");
    const groups = [
      ...groupBy(texts, (text) => `${headOf(text)} ${this.#signature(text)}`).values(),
    ];
    const patterns = groups.map((group) => {
      const lines = group.map((text) => this.#cells(text));
      const head = headOf(itemAt(group, 0));
      return itemAt(lines, 0).map((cell, at) => {
        if (at % 2 === 1 || (at === 0 && areCommands)) return cell;
        const areNumbers = lines.every((cells) => isNumeral(itemAt(cells, at)));
        return areNumbers
          ? this.#outline.number(`${head} number`)
          : this.#outline.text(`${head} name`);
      });
    });
    // Any text fits a name, so a pattern with more numbers and separators must be tried first.
    const exactness = (pattern: Pattern): number =>
      pattern.filter(
        (part) => typeof part === "string" || this.#outline.kinds.get(part.kind)?.numbers,
      ).length;
    return patterns.sort((a, b) => exactness(b) - exactness(a));
  }
}
