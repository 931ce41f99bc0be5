import type { Gesture, ViewGrid } from "@games/core";
import type { JSX } from "preact";
import { CELL, centreOf, type Point } from "./geometry.js";

const HEAD_LENGTH = 42;
const HEAD_WIDTH = 52;

/** A move on a single cell has no arrow. It gets a ring on each cell that it covers. */
function Rings({ centres }: { centres: readonly Point[] }): JSX.Element {
  return (
    <g class="arrow" aria-hidden="true">
      {centres.map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={0.44 * CELL} />
      ))}
    </g>
  );
}

/** The arrow of a move. */
export function Arrow({ grid, gesture }: { grid: ViewGrid; gesture: Gesture }): JSX.Element {
  const points = gesture.path.map((cell) => centreOf(grid, cell));
  const [before, tip] = points.slice(-2);
  if (!before || !tip) {
    return <Rings centres={gesture.covers?.map((cell) => centreOf(grid, cell)) ?? points} />;
  }
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const neck = {
    x: tip.x - HEAD_LENGTH * Math.cos(angle),
    y: tip.y - HEAD_LENGTH * Math.sin(angle),
  };
  const shaft = [...points.slice(0, -1), neck].map(({ x, y }) => `${x},${y}`).join(" ");
  return (
    <g class="arrow" aria-hidden="true">
      <polyline points={shaft} />
      <path
        d={`M0 ${-HEAD_WIDTH / 2}L${HEAD_LENGTH} 0L0 ${HEAD_WIDTH / 2}z`}
        transform={`translate(${neck.x} ${neck.y}) rotate(${(180 * angle) / Math.PI})`}
      />
    </g>
  );
}
