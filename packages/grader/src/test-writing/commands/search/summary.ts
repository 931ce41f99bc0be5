/** Tells what a program prints at its start and at its end from its answers to commands. */
import { commonLength } from "../../../support/lines.js";
import { hasEndedBadly } from "../../copies.js";
import { scriptWordsOf } from "./trace.js";
import type { Tracer } from "./tracer.js";

/** The reference is run on the first 1, 2, 3, … commands of an example, up to this many. */
const MOST_STARTS = 25;

/**
 * Finds the summary that some programs print at their end. When commands are added to a script, the
 * earlier answers stay on the same lines, but the summary moves down.
 */
export class Summary {
  readonly #tracer: Tracer;
  readonly #messages = new Set<string>();

  constructor(tracer: Tracer) {
    this.#tracer = tracer;
  }

  /** Undefined if the reference does not end well. */
  async #linesFor(commands: readonly string[]): Promise<string[] | undefined> {
    const attempt = await this.#tracer.attempt(commands);
    return hasEndedBadly(attempt) ? undefined : this.#tracer.linesOf(attempt.output);
  }

  /**
   * The lines printed for the shorter script that do not stay in their places in the longer one.
   */
  async #moved(shorter: readonly string[], longer: readonly string[]): Promise<string[]> {
    const [before, after] = await Promise.all([this.#linesFor(shorter), this.#linesFor(longer)]);
    return before && after ? before.slice(commonLength(before, after)) : [];
  }

  async #note(shorter: readonly string[], longer: readonly string[]): Promise<void> {
    const words = scriptWordsOf(shorter);
    for (const line of await this.#moved(shorter, longer)) {
      const message = this.#tracer.answers.messageOf(line, words);
      if (message) this.#messages.add(message.text);
    }
  }

  async learnFrom(examples: readonly (readonly string[])[]): Promise<void> {
    for (const commands of examples) {
      await this.#note([], commands);
      await this.#note(commands.slice(0, Math.ceil(commands.length / 2)), commands);
      await this.#note(commands, [...commands, ...commands]);
    }
    for (const commands of this.#messages.size > 0 ? examples : []) {
      for (let count = 1; count < Math.min(commands.length, MOST_STARTS); count++) {
        await this.#note(commands.slice(0, count), commands);
      }
    }
  }

  /** Where the summary starts in a script's output, given that it is not before `from`. */
  async startIn(
    commands: readonly string[],
    lines: readonly string[],
    from: number,
  ): Promise<number> {
    if (this.#messages.size === 0) return lines.length;
    const words = scriptWordsOf(commands);
    const isKnown = (line: string, at: number): boolean =>
      at >= from && this.#messages.has(this.#tracer.answers.messageOf(line, words)?.text ?? "\n");
    const known = lines.findIndex(isKnown);
    const moved = await this.#moved(commands, [...commands, ...commands]);
    return Math.max(
      from,
      Math.min(known === -1 ? lines.length : known, lines.length - moved.length),
    );
  }
}
