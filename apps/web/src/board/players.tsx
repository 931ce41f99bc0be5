import type { Seat } from "@games/core";
import type { Snapshot } from "@games/table";
import { formatTime, labelOf, ofSeat } from "@games/table/internal";
import type { JSX } from "preact";
import { classNames } from "../parts/class-names.js";
import { Health } from "./health.js";
import { PieceIcon } from "./pieces.js";

interface PlayerProps {
  readonly scene: Snapshot;
  readonly seat: Seat;
  /** What is under their name, such as "Your fleet", in place of how they stand. */
  readonly title?: string | undefined;
}

/** A clock with less than this is shown as running out. */
const LOW_TIME_MS = 20_000;

/** A player's name, piece, standing and clock, for their own side of the board. */
export function Player({ scene, seat, title }: PlayerProps): JSX.Element {
  const { view, clocks, mover } = scene;
  const piece = view.sides && ofSeat(view.sides, seat).piece;
  const standing = view.standings && ofSeat(view.standings, seat);
  const { captured = [], note, health } = standing ?? {};
  // Both health bars have one scale, so that they can be compared.
  const fullHealths = view.standings?.map((each) => each.health?.most ?? 0) ?? [];
  const most = Math.max(...fullHealths);
  return (
    <div class={classNames("player", mover === seat && "to-move")}>
      <span class={`chip ${piece ? "" : `seat-${seat}`}`}>
        {piece && <PieceIcon piece={piece} />}
      </span>
      <span class="who">
        <strong>{labelOf(scene, seat)}</strong>
        {title !== undefined && <span class="standing-line">{title}</span>}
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
        <span
          class={classNames("clock", ofSeat(clocks.leftMs, seat) < LOW_TIME_MS && "low")}
          role="timer"
        >
          {formatTime(ofSeat(clocks.leftMs, seat))}
        </span>
      )}
    </div>
  );
}
