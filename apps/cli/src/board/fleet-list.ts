/** The ships under a sea: a line each where there is room, and otherwise their shapes alone. */
import type { ListedShip } from "@games/core";
import type { Area, Canvas, Style } from "../terminal/canvas.js";
import { cutTo } from "../terminal/text.js";

const STYLES: Readonly<Record<ListedShip["state"], Style>> = {
  waiting: { faint: true },
  placing: { bold: true },
  afloat: {},
  sunk: { foreground: "red" },
};
const GLYPHS = {
  waiting: { unicode: "□", ascii: "-" },
  placing: { unicode: "□", ascii: "+" },
  afloat: { unicode: "■", ascii: "=" },
  sunk: { unicode: "#", ascii: "#" },
};
const SHORTEST_NAME = 8;

function shapeOf(canvas: Canvas, { length, state }: ListedShip): string {
  const { unicode, ascii } = GLYPHS[state];
  return canvas.glyph(unicode, ascii).repeat(length);
}

export function drawFleet(canvas: Canvas, area: Area, ships: readonly ListedShip[]): void {
  const shapeWidth = Math.max(...ships.map(({ length }) => length)) + 1;
  if (ships.length <= area.height && area.width - shapeWidth >= SHORTEST_NAME) {
    ships.forEach((ship, at) => {
      const style = STYLES[ship.state];
      const ending = ship.state === "sunk" ? " sunk" : "";
      const name = cutTo(ship.name, area.width - shapeWidth - ending.length);
      canvas.put(area.x, area.y + at, shapeOf(canvas, ship), style);
      canvas.put(area.x + shapeWidth, area.y + at, name + ending, style);
    });
    return;
  }
  let across = 0;
  let down = 0;
  for (const ship of ships) {
    if (across > 0 && across + ship.length > area.width) {
      across = 0;
      down++;
    }
    if (down >= area.height) return;
    canvas.put(area.x + across, area.y + down, shapeOf(canvas, ship), STYLES[ship.state]);
    across += ship.length + 1;
  }
}
