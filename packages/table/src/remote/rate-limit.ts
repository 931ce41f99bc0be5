/** A guest may send this many messages at once, and after that one for each `MS_PER_MESSAGE`. */
const BURST_MESSAGES = 100;
const MS_PER_MESSAGE = 50;

/**
 * Allows a short burst of messages, but not a long flood. It is a "leaky bucket": each message
 * fills the bucket a little, and the bucket drains at a steady rate.
 */
export class RateLimit {
  /** The time at which the bucket will be empty. Each message makes this later. */
  #emptyAt = -Infinity;

  isExceeded(now: number): boolean {
    return this.#emptyAt > now + BURST_MESSAGES * MS_PER_MESSAGE;
  }

  count(now: number): void {
    this.#emptyAt = Math.max(this.#emptyAt, now) + MS_PER_MESSAGE;
  }
}
