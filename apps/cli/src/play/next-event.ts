/** Ends a wait for a line, or for the other player, when something happens at the table. */
export class NextEvent {
  #controller = new AbortController();

  /** Aborts at the next event. Each event brings a new signal. */
  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  happened(): void {
    this.#controller.abort();
    this.#controller = new AbortController();
  }
}
