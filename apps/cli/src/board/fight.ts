/** A fight, blow by blow, with both players' health after each. */
import type { Blow } from "@games/core";
import type { Snapshot } from "@games/table";
import { labelOf, ofSeat, personalise, SEATS } from "@games/table/internal";
import { BOLD, type Area, type Canvas } from "../terminal/canvas.js";
import { cutTo } from "../terminal/text.js";
import { drawMeter } from "./meter.js";

const GAP = 2;
const ROWS_A_BLOW = 2;

/** The latest blows, as many as fit. */
export function drawFight(
  canvas: Canvas,
  scene: Snapshot,
  area: Area,
  blows: readonly Blow[],
): void {
  const width = Math.floor(area.width / 2) - GAP;
  // A full bar is the greater health in the first entry.
  const most = Math.max(...(blows[0]?.health ?? [0]));
  const leftOf = (seat: number): number => area.x + (seat - 1) * (width + GAP);
  for (const seat of SEATS) {
    canvas.put(leftOf(seat), area.y, cutTo(labelOf(scene, seat), width), BOLD);
  }
  const room = Math.floor((area.height - 1) / ROWS_A_BLOW);
  blows.slice(-room).forEach(({ text, health }, at) => {
    const y = area.y + 1 + ROWS_A_BLOW * at;
    canvas.put(area.x, y, cutTo(personalise(scene, text), area.width));
    for (const seat of SEATS) {
      const place = { x: leftOf(seat), y: y + 1, width };
      drawMeter(canvas, place, seat, { now: ofSeat(health, seat), most });
    }
  });
}
