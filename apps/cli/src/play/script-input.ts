import type { Prompter } from "../io/prompter.js";

/** The lines of a pipe. One that turns out to be meant for later can be put back. */
export class ScriptInput {
  readonly #prompter: Prompter;
  #held: string | undefined;
  #hasEnded = false;

  constructor(prompter: Prompter) {
    this.#prompter = prompter;
  }

  get hasEnded(): boolean {
    return this.#hasEnded;
  }

  putBack(line: string | undefined): void {
    this.#held = line;
  }

  /**
   * The next line that is not blank. Undefined at the end of the input, or when the signal aborts.
   */
  async next(signal: AbortSignal): Promise<string | undefined> {
    let line = this.#takeHeld();
    while (!line?.trim()) {
      if (this.#hasEnded || signal.aborted) return undefined;
      line = await this.#read(signal);
    }
    return line;
  }

  /** The next line, if there is one without waiting for it. */
  async takeIfWaiting(): Promise<string | undefined> {
    return this.#takeHeld() ?? (await this.#prompter.takeIfWaiting());
  }

  #takeHeld(): string | undefined {
    const line = this.#held;
    this.#held = undefined;
    return line;
  }

  async #read(signal: AbortSignal): Promise<string | undefined> {
    const line = await this.#prompter.read(signal);
    if (line === undefined && !signal.aborted) this.#hasEnded = true;
    return line;
  }
}
