/** Two taps this close in time are one double tap, or a key that is held down. */
const DOUBLE_TAP_MS = 400;

/** Where a tap fell. A key has no place, so each key is given one of its own. */
export interface TapPlace {
  /** From the left, in any unit. */
  readonly x: number;
  /** From the top, in the same unit. */
  readonly y: number;
}

/** Keeps the second half of a double tap off the screen that the first half brought up. */
export class DoubleTapGuard {
  readonly #reach: number;
  #last: { place: TapPlace; screen: string; ms: number } | undefined;

  /** `reach` is how far apart the two halves may fall. */
  constructor(reach: number) {
    this.#reach = reach;
  }

  /** Whether a tap counts. `screen` is any text that changes when what is under the finger does. */
  admits(place: TapPlace, screen: string, ms: number): boolean {
    const last = this.#last;
    const isSecondHalf =
      last !== undefined &&
      ms - last.ms < DOUBLE_TAP_MS &&
      Math.hypot(place.x - last.place.x, place.y - last.place.y) <= this.#reach;
    // A third tap is still meant for the first one's screen.
    const meantFor = isSecondHalf ? last.screen : screen;
    this.#last = { place, screen: meantFor, ms };
    return meantFor === screen;
  }
}
