import { personalise, type Snapshot, type Worth } from "@games/table";
import type { JSX } from "preact";

const WORTHS_LISTED = 8;

interface WorthListProps {
  readonly scene: Snapshot;
  readonly worths: readonly Worth[];
  /** What a score means, where the game has its own. */
  readonly scoreKey: string | undefined;
  readonly tryMove: (text: string) => void;
}

/** The best of the moves that can be made now, as buttons. Cards show their scores themselves. */
export function WorthList({
  scene,
  worths,
  scoreKey,
  tryMove,
}: WorthListProps): JSX.Element | null {
  if (!scene.mover) return null;
  const listed = scene.view.cards ? [] : worths.slice(0, WORTHS_LISTED);
  return (
    <div class="worths">
      <p>{personalise(scene, `Player ${scene.mover}'s moves here, the best first:`)}</p>
      {listed.map(({ text, short, outlook }) => (
        <button
          key={text}
          onClick={() => {
            tryMove(text);
          }}
        >
          {text} <b class={outlook}>{short}</b>
        </button>
      ))}
      {scoreKey !== undefined && <p>{scoreKey}</p>}
    </div>
  );
}
