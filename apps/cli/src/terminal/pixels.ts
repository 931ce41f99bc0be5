import type { Area, Canvas } from "./canvas.js";
import type { Colour } from "./colours.js";

/**
 * A picture of half blocks. A pixel is a column wide and half a row high, so it is about square.
 */
export class Pixels {
  readonly #area: Area;
  readonly #colours: (Colour | undefined)[];

  /** Coordinates count from the area's corner. A pixel that is never set shows the terminal. */
  constructor(area: Area) {
    this.#area = area;
    this.#colours = new Array<Colour | undefined>(2 * area.width * area.height);
  }

  get(x: number, y: number): Colour | undefined {
    return this.#colours[y * this.#area.width + x];
  }

  set(x: number, y: number, colour: Colour): void {
    const { width, height } = this.#area;
    if (x >= 0 && x < width && y >= 0 && y < 2 * height) this.#colours[y * width + x] = colour;
  }

  fill({ x, y, width, height }: Area, colour: Colour): void {
    for (let down = 0; down < height; down++) {
      for (let across = 0; across < width; across++) this.set(x + across, y + down, colour);
    }
  }

  drawOn(canvas: Canvas): void {
    const { x, y, width, height } = this.#area;
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const upper = this.get(column, 2 * row);
        const lower = this.get(column, 2 * row + 1);
        // A blank fills its cell in any font, where a full block may leave gaps.
        if (upper === lower) canvas.put(x + column, y + row, " ", { background: upper });
        else if (lower === undefined) canvas.put(x + column, y + row, "▀", { foreground: upper });
        else canvas.put(x + column, y + row, "▄", { foreground: lower, background: upper });
      }
    }
  }
}
