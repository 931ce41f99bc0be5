import { otherSeat, type Seat } from "@games/core";
import { formatTime, labelOf, nearSeat, ofSeat, tellScore, type Snapshot } from "@games/table";
import type { JSX } from "preact";
import { Health } from "./health.js";
import { PieceIcon } from "./pieces.js";

function Player({ scene, seat }: { scene: Snapshot; seat: Seat }): JSX.Element {
  const { view, clocks, mover } = scene;
  const piece = view.sides && ofSeat(view.sides, seat).piece;
  const standing = view.standings && ofSeat(view.standings, seat);
  const { captured = [], note, health } = standing ?? {};
  // Both health bars have one scale, so that they can be compared.
  const fullHealths = view.standings?.map((each) => each.health?.most ?? 0) ?? [];
  const most = Math.max(...fullHealths);
  return (
    <li class={mover === seat ? "to-move" : ""}>
      <span class={`chip ${piece ? "" : `seat-${seat}`}`}>
        {piece && <PieceIcon piece={piece} />}
      </span>
      <span class="who">
        <strong>{labelOf(scene, seat)}</strong>
        {view.standings && (
          <span class="standing-line">
            {captured.map((taken, at) => (
              <PieceIcon key={at} piece={taken} />
            ))}{" "}
            {note}
          </span>
        )}
        {health && <Health seat={seat} now={health.now} most={most} />}
      </span>
      {clocks && (
        <span class="clock" role="timer">
          {formatTime(ofSeat(clocks.leftMs, seat))}
        </span>
      )}
    </li>
  );
}

export function Players({ scene }: { scene: Snapshot }): JSX.Element {
  const near = nearSeat(scene);
  const seats = [near, otherSeat(near)] as const;
  const score = tellScore(scene, seats);
  return (
    <div class="players">
      <ul>
        {seats.map((seat) => (
          <Player key={seat} scene={scene} seat={seat} />
        ))}
      </ul>
      {score !== undefined && <p class="score">{score}</p>}
    </div>
  );
}
