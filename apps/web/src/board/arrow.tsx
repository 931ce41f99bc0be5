import type { CellRef, Gesture } from "@games/core";
import type { JSX } from "preact";
import { CELL } from "./cell.js";

const HEAD_LENGTH = 42;
const HEAD_WIDTH = 52;

interface Point {
  readonly x: number;
  readonly y: number;
}

const centreOf = ({ row, column }: CellRef): Point => ({
  x: CELL * (column + 0.5),
  y: CELL * (row + 0.5),
});

/** A move that goes nowhere gets a ring on each of its cells. */
function Rings({ cells }: { cells: readonly CellRef[] }): JSX.Element {
  return (
    <g class="arrow" aria-hidden="true">
      {cells.map(centreOf).map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={0.44 * CELL} />
      ))}
    </g>
  );
}

/** The arrow of a move. */
export function Arrow({ gesture }: { gesture: Gesture }): JSX.Element {
  const points = gesture.path.map(centreOf);
  const [before, tip] = points.slice(-2);
  if (!before || !tip) return <Rings cells={gesture.covers ?? gesture.path} />;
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
