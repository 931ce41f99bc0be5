/** The tokens of PGN and PDN, which differ only in how a move is spelt. It takes linear time. */
import { plainSigns, unifyLineEnds } from "./written-game.js";

export type Token = { readonly line: number } & (
  | { readonly type: "tag"; readonly name: string; readonly value: string }
  | { readonly type: "comment"; readonly text: string }
  | { readonly type: "move-number"; readonly number: number }
  /** A move or a result. */
  | { readonly type: "word"; readonly text: string }
  | { readonly type: "(" | ")" }
  | { readonly type: "broken-tag" | "unclosed-comment" }
);

/**
 * Files also hold a byte order mark, DOS's closing Ctrl-Z, and the zero-width spaces of web pages.
 */
const BLANKS = /[\s,\p{Cc}\p{Cf}]{1,4096}/uy;
const REST_OF_LINE = /[^\n]*/y;
const TAG = /\[\s{0,9}(\w{1,99})\s{0,9}"((?:[^"\\\n]|\\.){0,4096})"\s{0,9}\]/y;
/** Many programs leave a quote unescaped, and word processors curl it. */
const LOOSE_TAG = /\[\s{0,9}(\w{1,99})\s{0,9}["“„]([^\n]{0,4096}?)["”“]\s{0,9}\]/y;
/** Such as `[%clk 0:01:00]` outside a comment, or the `[#]` that stands for a diagram. */
const ASIDE = /\[%[^\]\n]*\]?|\[[^\s"\]]{0,99}\]/y;
const TAG_LINE = /^\[\w{1,99} "/m;
const BRACE = /[{}]/g;
const HALVES = /(?:1\/2|½|0\.5)(?: ?[-–—:] ?(?:1\/2|½|0\.5))?/y;
/** A move in draughts, castling with zeros, or a result. Some programs pad them: `1- 7`. */
const NUMBERS = /(\d{1,2}(?: ?[-–—x×:] {0,2}\d{1,2}){1,15})[!?*]*/iy;
const MOVE_NUMBER = /(\d+) ?([.…]*)/y;
const ANNOTATION = /\$\d*|[.…!?]+|e\.p\.?/y;
const WORD = /[^\s,\p{Cc}\p{Cf}{}()[\];%$*!?]{1,255}|[^]/uy;
/**
 * A word that does not match this is a comment sign, such as `+-` or `±`. `--` is a null move, and
 * `*` is a result.
 */
const MEANS_SOMETHING = /[\p{L}\d]|^(--|\*)$/u;
/** A judgement that is written right after its move, as in `e3+=` or `Qf3+-`. */
const JOINED_JUDGEMENT = /(?<=[\dOQRBN+#])(?:\+\/?[-=]|[-=]\/?\+|[=±∓⩲⩱∞])$/;

class Tokenizer {
  readonly #text: string;
  #at = 0;
  #line = 1;
  #nextLineEnd: number;

  constructor(text: string) {
    this.#text = text;
    this.#nextLineEnd = text.indexOf("\n");
  }

  get isDone(): boolean {
    return this.#at >= this.#text.length;
  }

  /** Undefined where it has passed over something that means nothing to a game. */
  next(): Token | undefined {
    this.#take(BLANKS);
    const line = this.#line;
    const first = this.#text.charAt(this.#at);
    switch (first) {
      case "":
        return undefined;
      case "[":
        return this.#tag(line);
      case "{":
        return this.#comment(line);
      case ";":
      case "%":
        this.#take(REST_OF_LINE);
        return undefined;
      case "(":
      case ")":
        this.#moveTo(this.#at + 1);
        return { type: first, line };
      default:
        return this.#movetext(line);
    }
  }

  #tag(line: number): Token | undefined {
    const [, name, value] = this.#take(TAG) ?? this.#take(LOOSE_TAG) ?? [];
    if (name !== undefined && value !== undefined) {
      return { type: "tag", line, name, value: value.replace(/\\(["\\])/g, "$1") };
    }
    const aside = this.#take(ASIDE);
    if (aside) return { type: "comment", line, text: aside[0] };
    this.#take(REST_OF_LINE);
    return { type: "broken-tag", line };
  }

  /**
   * A comment that lacks its `}` ends at the next game's tags, so that it does not swallow them.
   */
  #comment(line: number): Token {
    const text = this.#text;
    const start = this.#at + 1;
    let from = start;
    while (true) {
      BRACE.lastIndex = from;
      const brace = BRACE.exec(text)?.index ?? text.length;
      if (text[brace] === "}") {
        this.#moveTo(brace + 1);
        return { type: "comment", line, text: text.slice(start, brace) };
      }
      const tagLine = text.slice(from, brace).search(TAG_LINE);
      if (tagLine !== -1 || brace === text.length) {
        this.#moveTo(tagLine === -1 ? brace : from + tagLine);
        return { type: "unclosed-comment", line };
      }
      from = brace + 1;
    }
  }

  #movetext(line: number): Token | undefined {
    if (this.#take(HALVES)) return { type: "word", line, text: "1/2-1/2" };
    const numbers = this.#take(NUMBERS)?.[1];
    if (numbers !== undefined) {
      return { type: "word", line, text: plainSigns(numbers).replaceAll(" ", "") };
    }
    const [, number, dots] = this.#take(MOVE_NUMBER) ?? [];
    if (dots) return { type: "move-number", line, number: Number(number) };
    // Without its dot it may be any number in a heading.
    if (number !== undefined) return undefined;
    if (this.#take(ANNOTATION)) return undefined;
    const text = plainSigns(this.#take(WORD)?.[0] ?? "").replace(JOINED_JUDGEMENT, "");
    return MEANS_SOMETHING.test(text) ? { type: "word", line, text } : undefined;
  }

  /** Passes over what the pattern matches right here, if anything. */
  #take(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text);
    if (found) this.#moveTo(pattern.lastIndex);
    return found ?? undefined;
  }

  #moveTo(at: number): void {
    this.#at = at;
    while (this.#nextLineEnd !== -1 && this.#nextLineEnd < at) {
      this.#line++;
      this.#nextLineEnd = this.#text.indexOf("\n", this.#nextLineEnd + 1);
    }
  }
}

export function* tokensOf(text: string): Generator<Token> {
  const tokenizer = new Tokenizer(unifyLineEnds(text));
  while (!tokenizer.isDone) {
    const token = tokenizer.next();
    if (token) yield token;
  }
}
