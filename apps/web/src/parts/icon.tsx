import type { JSX } from "preact";

/** Each is one stroked path in a square of 24. */
const PATHS = {
  hint: "M9 18h6M10 21h4M12 3a6 6 0 0 0-3.5 10.9V15h7v-1.1A6 6 0 0 0 12 3z",
  undo: "M9 14L4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "M15 14l5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  flip: "M7 20V4M3 8l4-4 4 4M17 4v16M13 16l4 4 4-4",
  draw: "M5 9h14M5 15h14",
  resign: "M5 21V4M5 4h13l-3 4.5 3 4.5H5",
  start: "M6 5v14M18 5l-8 7 8 7",
  back: "M15 5l-8 7 8 7",
  forward: "M9 5l8 7-8 7",
  end: "M18 5v14M6 5l8 7-8 7",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
