import type { Seat } from "@games/core";
import type { Canvas } from "../terminal/canvas.js";
import { SEAT_COLOURS } from "./palette.js";

const NUMBER_WIDTH = 7;

/** A bar of health with its number after it. It rounds up, so that any health at all shows. */
export function drawMeter(
  canvas: Canvas,
  { x, y, width }: { x: number; y: number; width: number },
  seat: Seat,
  { now, most }: { now: number; most: number },
): void {
  const length = width - NUMBER_WIDTH;
  const filled = most === 0 ? 0 : Math.ceil((length * now) / most);
  const end = canvas.put(x, y, canvas.glyph("█", "#").repeat(filled), {
    foreground: SEAT_COLOURS[seat],
  });
  canvas.put(end, y, canvas.glyph("░", "-").repeat(length - filled), { faint: true });
  canvas.put(x + length, y, `${now} hp`.padStart(NUMBER_WIDTH));
}
