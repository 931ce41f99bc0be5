/** Who led after each move of a reviewed game. */
import type { ReviewEntry, Snapshot } from "@games/table";
import { labelOf } from "@games/table/internal";
import type { JSX } from "preact";

const WIDTH = 300;
const HEIGHT = 80;
/** How much of the height the curve may use, so that a dot at its top is not cut off. */
const USED_HEIGHT = 0.9;

interface GraphProps {
  readonly scene: Snapshot;
  readonly entries: readonly ReviewEntry[];
  readonly ply: number;
  readonly goTo: (ply: number) => void;
}

export function Graph({ scene, entries, ply, goTo }: GraphProps): JSX.Element {
  const xOf = (count: number): number => (WIDTH * count) / entries.length;
  const yOf = (value = 0): number => (HEIGHT / 2) * (1 - USED_HEIGHT * value);
  const points = entries.map(({ value }, at) => `${xOf(at + 1)},${yOf(value)}`);
  const onClick = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    goTo(Math.round((entries.length * (clientX - left)) / width));
  };
  return (
    <svg
      class="graph"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label="Who led after each move"
      onClick={onClick}
    >
      <polygon points={`0,${yOf()} ${points.join(" ")} ${WIDTH},${yOf()}`} />
      <path class="even" d={`M0 ${yOf()}H${WIDTH}`} />
      <path class="now" d={`M${xOf(ply)} 0V${HEIGHT}`} />
      {entries.map(
        ({ sign, value }, at) =>
          sign !== "" && <circle key={at} cx={xOf(at + 1)} cy={yOf(value)} r="3.5" />,
      )}
      <text x="5" y="13">
        {labelOf(scene, 1)}
      </text>
      <text x="5" y={HEIGHT - 6}>
        {labelOf(scene, 2)}
      </text>
    </svg>
  );
}
