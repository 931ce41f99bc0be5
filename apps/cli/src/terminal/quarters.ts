/** A picture of quarter blocks, for slanting sides that half blocks would draw too roughly. */
import { itemAt } from "@games/core";
import type { Area, Canvas } from "./canvas.js";
import type { Colour } from "./colours.js";

/** By the quarters that each covers: 1 is the top left, 2 the top right, 4 and 8 those below. */
const BLOCKS = Array.from(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█");
const QUARTERS = [
  [0.25, 0.25],
  [0.75, 0.25],
  [0.25, 0.75],
  [0.75, 0.75],
] as const;

/**
 * Draws a picture in quarter blocks. Where `colourAt` gives undefined, the terminal's background
 * shows. A character can have only two colours, so a third is dropped.
 */
export function drawQuarters(
  canvas: Canvas,
  area: Area,
  colourAt: (x: number, y: number) => Colour | undefined,
): void {
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      const colours = QUARTERS.map(([right, down]) => colourAt(x + right, y + down));
      // Only a background can be the terminal's own colour.
      const background = colours.includes(undefined) ? undefined : colours[0];
      const foreground = colours.findLast((colour) => colour !== background);
      let covered = 0;
      colours.forEach((colour, at) => {
        if (colour !== background) covered += 2 ** at;
      });
      canvas.put(x, y, itemAt(BLOCKS, covered), { foreground, background });
    }
  }
}
