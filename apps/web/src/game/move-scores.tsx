import type { MoveScore, Snapshot } from "@games/table";
import { possessiveOf } from "@games/table/internal";
import type { JSX } from "preact";

const MOVE_SCORES_LISTED = 8;

interface MoveScoresProps {
  readonly scene: Snapshot;
  readonly moveScores: readonly MoveScore[];
  /** What a score means, where the game has its own. */
  readonly scoreKey: string | undefined;
  readonly tryMove: (text: string) => void;
}

/** The best of the moves that can be made now, as buttons. Cards show their scores themselves. */
export function MoveScores({
  scene,
  moveScores,
  scoreKey,
  tryMove,
}: MoveScoresProps): JSX.Element | null {
  if (!scene.mover) return null;
  const listed = scene.view.cards ? [] : moveScores.slice(0, MOVE_SCORES_LISTED);
  return (
    <div class="move-scores">
      <p>The scores of {possessiveOf(scene, scene.mover)} moves here, the best first:</p>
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
