/** The kinds of answer that the reference has been seen to give. */
import type { Grammar } from "../../../grammar/grammar.js";
import { isNumber, plainToken, replaceTokens, tokensOf } from "../../../grammar/tokens.js";
import { Message } from "../../../rules/message.js";
import { getOrCreate } from "../../../support/collections.js";
import { wordsInStrings, type CodeFile } from "../../source/code.js";
import type { Step } from "./trace.js";

/** One way in which a command answers, with one blank for each stretch of data. */
export interface Outcome {
  readonly command: string;
  readonly messages: Message[];
  /** A line with this outcome changes the program's state, so later answers depend on it. */
  changesState: boolean;
  /** The answer is computed. It does not only repeat words from the command. */
  isWorkedOut: boolean;
}

const MARK = "\0";
const STRETCH = /(?:(?<![\p{L}\d])-)?\0(?:[^\p{L}\0]*\0)*/gu;

export class Answers {
  readonly byCommand = new Map<string, Outcome[]>();
  /** In lower case. A word that the source does not have can only be data. */
  readonly #sourceWords: ReadonlySet<string>;
  readonly #messageWords: ReadonlySet<string>;
  readonly #keywords: ReadonlySet<string>;
  /**
   * For each outcome, the first values seen in its answer that did not come from the command's own
   * line.
   */
  readonly #foreignData = new Map<Outcome, string>();

  constructor(code: readonly CodeFile[], { kinds }: Grammar) {
    this.#messageWords = wordsInStrings(code);
    const words = [...this.#messageWords, ...code.flatMap(({ bare }) => tokensOf(bare))];
    this.#sourceWords = new Set(words.map((word) => word.toLowerCase()));
    this.#keywords = new Set([...kinds.values()].flatMap((kind) => kind.words.flatMap(tokensOf)));
  }

  get all(): Outcome[] {
    return [...this.byCommand.values()].flat();
  }

  #isData(token: string, scriptWords: ReadonlySet<string>): boolean {
    return isNumber(token) || scriptWords.has(token) || !this.#sourceWords.has(token.toLowerCase());
  }

  isInSource(word: string): boolean {
    return this.#messageWords.has(word);
  }

  fits(message: Message, line: string, scriptWords: ReadonlySet<string>): boolean {
    const isData = (value: string, at: number): boolean =>
      value === `<${message.labels[at]}>` ||
      tokensOf(value).every((token) => this.#isData(token, scriptWords));
    return message.valuesIn(line)?.every(isData) ?? false;
  }

  /**
   * Turns an output line into a message, with a blank for each run of data. Undefined if a name in
   * the line is also a word of the reference's messages, because it could then be either.
   */
  messageOf(line: string, scriptWords: ReadonlySet<string>): Message | undefined {
    const isInDoubt = (token: string): boolean =>
      !isNumber(token) &&
      scriptWords.has(token) &&
      this.#messageWords.has(token) &&
      !this.#keywords.has(token);
    if (tokensOf(line).some(isInDoubt)) return undefined;
    const [marked = ""] = replaceTokens([line], (token) =>
      this.#isData(token, scriptWords) ? MARK : token,
    );
    return new Message(marked.replace(STRETCH, "<data>"));
  }

  /** Records an answer to a command. Gives true if it had a message that was not known before. */
  learn(command: string, lines: readonly string[], scriptWords: ReadonlySet<string>): boolean {
    const messages = lines.map((line) => this.messageOf(line, scriptWords));
    if (!messages.every((message) => message !== undefined)) return false;
    const [first, ...following] = messages;
    const known = getOrCreate(this.byCommand, command, () => []);
    let outcome = known.find((each) => each.messages[0]?.text === first?.text);
    let isNew = !outcome;
    if (!outcome) {
      outcome = {
        command,
        messages: first ? [first] : [],
        changesState: false,
        isWorkedOut: false,
      };
      known.push(outcome);
    }
    for (const message of following) {
      if (outcome.messages.slice(1).some(({ text }) => text === message.text)) continue;
      outcome.messages.push(message);
      isNew = true;
    }
    return isNew;
  }

  /**
   * Updates `isWorkedOut` from one more answer. A value that is the same every time, such as the 5
   * in "less than 5 symbols", is part of the message and is not computed.
   */
  note({ line, outcome, answer }: Step): void {
    const own = new Set(tokensOf(line).map(plainToken));
    const values = outcome.messages[0]?.valuesIn(answer[0] ?? "") ?? [];
    const foreign = values.flatMap(tokensOf).filter((token) => !own.has(plainToken(token)));
    if (answer.length > 1) outcome.isWorkedOut = true;
    if (foreign.length === 0) return;
    const first = getOrCreate(this.#foreignData, outcome, () => foreign.join());
    if (first !== foreign.join()) outcome.isWorkedOut = true;
  }

  /**
   * Whether an outcome is a refusal, such as "Player already exists". That is an outcome which
   * changes no state, of a command that has another outcome which changes state or computes
   * something.
   */
  isRefusal(outcome: Outcome): boolean {
    if (outcome.changesState) return false;
    const siblings = this.byCommand.get(outcome.command) ?? [];
    if (siblings.some(({ changesState }) => changesState)) return true;
    return !outcome.isWorkedOut && siblings.some(({ isWorkedOut }) => isWorkedOut);
  }

  refusalsOf(command: string): Outcome[] {
    return (this.byCommand.get(command) ?? []).filter((outcome) => this.isRefusal(outcome));
  }
}
