/** A guest may send this many messages at once, and after that one for each `MS_PER_MESSAGE`. */
const BURST_MESSAGES = 100;
const MS_PER_MESSAGE = 50;

/** Tells a flood of messages from a burst, as a leaky bucket does. */
export class RateLimit {
  /** When the bucket will have drained. Each message puts this later. */
  #emptyAt = -Infinity;

  isExceeded(now: number): boolean {
    return this.#emptyAt > now + BURST_MESSAGES * MS_PER_MESSAGE;
  }

  count(now: number): void {
    this.#emptyAt = Math.max(this.#emptyAt, now) + MS_PER_MESSAGE;
  }
}
