/** What the focus rests on only for want of something better. */
const RESTING_PLACES = "body, h1, .status, .live-grid:not(.in-play)";
const BY_PREFERENCE = [
  ".cover h1",
  ".live-grid.in-play",
  ".status:has(.result)",
  ".main-board .live-grid",
  ".status",
];

/**
 * When the button that had the focus goes away, the focus would fall to the top of the page. It is
 * never given to another button, which a second Enter would press.
 */
export function keepFocus(): void {
  const question = document.querySelector<HTMLElement>(".status.asks");
  const isResting = document.activeElement?.matches(RESTING_PLACES) ?? true;
  const places = BY_PREFERENCE.flatMap(
    (selector) => document.querySelector<HTMLElement>(selector) ?? [],
  );
  const next = question ?? (isResting ? places[0] : undefined);
  next?.focus({ preventScroll: true });
}
