/** Two taps this close in time are one double tap, or a key that is held down. */
const DOUBLE_TAP_MS = 400;

/** Where a tap was. A key press has no place, so each key is given a made-up place of its own. */
export interface TapPlace {
  /** From the left, in any unit. */
  readonly x: number;
  /** From the top, in the same unit. */
  readonly y: number;
}

/**
 * Stops a double tap from acting on two screens. If the first tap brings up a new screen, the
 * second tap is ignored, so that it cannot press a button there by accident.
 */
export class DoubleTapGuard {
  readonly #reach: number;
  #last: { place: TapPlace; screen: string; ms: number } | undefined;

  /** `reach` is the greatest distance between the two taps of a double tap. */
  constructor(reach: number) {
    this.#reach = reach;
  }

  /**
   * Whether a tap counts. `screen` is any text that changes when the thing under the finger
   * changes.
   */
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
