/**
 * Elements that have the focus only because there was no better place. It may be moved from them.
 */
const RESTING_PLACES = "body, h1, .status, .live-grid:not(.in-play)";
const BY_PREFERENCE = [
  ".cover h1",
  ".live-grid.in-play",
  ".status:has(.result)",
  ".main-board .live-grid",
  ".status",
];

/**
 * Moves the focus to a useful place. Otherwise it would jump to the top of the page when the
 * focused button goes away. It never goes to another button, which a second Enter would press.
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
