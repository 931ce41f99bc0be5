/** A line of output with blanks for its data, as in `Rider <rider> is created.` */
import { escapePattern } from "../support/lines.js";

const BLANK = /<(\p{L}[\p{L}\d _-]*)>/u;
const NUMBER_LABEL = /^number( \d+)?$/;

export class Message {
  readonly text: string;
  readonly labels: readonly string[];
  /** The text before, between and after the blanks. */
  readonly fixedParts: readonly string[];
  readonly #pattern: RegExp;

  constructor(text: string) {
    this.text = text.trimEnd();
    const parts = this.text.split(BLANK);
    this.fixedParts = parts.filter((_, at) => at % 2 === 0);
    this.labels = parts.filter((_, at) => at % 2 === 1);
    const sources = parts.map((part, at) => {
      if (at % 2 === 0) return escapePattern(part);
      return NUMBER_LABEL.test(part) ? String.raw`(-?\d[\d.,]*?)` : "(.+?)";
    });
    this.#pattern = new RegExp(`^${sources.join("")}$`, "u");
  }

  /**
   * How many characters of fixed text the message has. If two messages fit a line, the one with
   * more is chosen.
   */
  get exactness(): number {
    return this.fixedParts.join("").length;
  }

  /** What stands in its blanks, or undefined if the line is another message. */
  valuesIn(line: string): string[] | undefined {
    // A quick check that rules out most lines, before the slower regular expression runs.
    if (!this.fixedParts.every((part) => line.includes(part))) return undefined;
    return this.#pattern.exec(line.trimEnd())?.slice(1);
  }

  fill(valueOf: (label: string, at: number) => string): string {
    const values = this.labels.map(valueOf);
    return this.fixedParts.map((part, at) => part + (values[at] ?? "")).join("");
  }
}
