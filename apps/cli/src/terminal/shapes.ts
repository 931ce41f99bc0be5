/**
 * Draws round shapes with Unicode's block characters. Each character cell is sampled at 8 by 8
 * points, and gets the block that matches the most of them.
 */
import type { Area, Canvas } from "./canvas.js";
import type { Colour } from "./colours.js";

/** Whether a point is part of it. Its square runs from -1 to 1 each way. */
export type Shape = (x: number, y: number) => boolean;

interface Block {
  readonly character: string;
  /** Whether the character covers this sample point. Both count from 0 to 7. */
  readonly covers: (across: number, down: number) => boolean;
}

/**
 * The block for one character cell. If it is inverse, the shape is what the block leaves uncovered.
 */
interface Fit {
  readonly character: string;
  readonly isInverse: boolean;
}

const EIGHTHS = [0, 1, 2, 3, 4, 5, 6, 7];

/** From 0 at the top left to 3 at the bottom right. */
const quadrantOf = (across: number, down: number): number =>
  2 * Math.floor(down / 4) + Math.floor(across / 4);

const BLOCKS: readonly Block[] = [
  { character: " ", covers: () => false },
  ...Array.from("▁▂▃▄▅▆▇", (character, at): Block => ({
    character,
    covers: (_, down) => down >= 7 - at,
  })),
  ...Array.from("▏▎▍▌▋▊▉", (character, at): Block => ({
    character,
    covers: (across) => across <= at,
  })),
  ...Array.from("▘▝▖▗", (character, at): Block => ({
    character,
    covers: (across, down) => quadrantOf(across, down) === at,
  })),
];

/** Fitting is slow, so each shape's blocks are kept for each size. */
const patterns = new WeakMap<Shape, Map<string, Fit[]>>();

function bestFit(isInside: (across: number, down: number) => boolean): Fit {
  let best = { character: " ", isInverse: false, errors: Infinity };
  for (const { character, covers } of BLOCKS) {
    let errors = 0;
    for (const down of EIGHTHS) {
      for (const across of EIGHTHS) if (covers(across, down) !== isInside(across, down)) errors++;
    }
    const inverseErrors = EIGHTHS.length ** 2 - errors;
    if (errors < best.errors) best = { character, isInverse: false, errors };
    if (inverseErrors < best.errors) best = { character, isInverse: true, errors: inverseErrors };
  }
  return best;
}

/** Row by row. A character is twice as high as it is wide. */
function fitShape(shape: Shape, width: number, height: number): Fit[] {
  const half = Math.min(width / 2, height);
  return Array.from({ length: width * height }, (_, at) =>
    bestFit((across, down) => {
      const x = (at % width) + (across + 0.5) / 8 - width / 2;
      const y = 2 * (Math.floor(at / width) + (down + 0.5) / 8) - height;
      return shape(x / half, y / half);
    }),
  );
}

function patternOf(shape: Shape, { width, height }: Area): Fit[] {
  const bySize = patterns.get(shape) ?? new Map<string, Fit[]>();
  patterns.set(shape, bySize);
  const size = `${width} ${height}`;
  const pattern = bySize.get(size) ?? fitShape(shape, width, height);
  bySize.set(size, pattern);
  return pattern;
}

/**
 * Draws a shape in the largest square in the middle of the box. Characters outside the shape stay
 * as they are.
 */
export function drawShape(
  canvas: Canvas,
  box: Area,
  shape: Shape,
  colour: Colour,
  background: Colour,
): void {
  patternOf(shape, box).forEach(({ character, isInverse }, at) => {
    if (character === " " && !isInverse) return;
    const style = isInverse
      ? { foreground: background, background: colour }
      : { foreground: colour, background: background };
    canvas.put(box.x + (at % box.width), box.y + Math.floor(at / box.width), character, style);
  });
}
