import { itemAt, type LogEntry } from "@games/core";
import type { Snapshot } from "@games/table";
import { moverLabel, moveRows, type ListedMove } from "@games/table/internal";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A review's moves have a sign, such as "??". */
type SignedEntry = LogEntry & { readonly sign?: string };

interface MoveListProps {
  readonly scene: Snapshot;
  /** The whole game, where the scene shows only a part of it. */
  readonly log?: readonly SignedEntry[];
  /** How many of them are on the board. */
  readonly ply?: number;
  readonly goTo: (ply: number) => void;
}

export function MoveList({
  scene,
  log = scene.log,
  ply = log.length,
  goTo,
}: MoveListProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>(".current");
    // Only the list scrolls: `scrollIntoView` would move the page from under a finger.
    if (list.current && current) {
      list.current.scrollTop = current.offsetTop - list.current.clientHeight / 2;
    }
  }, [ply]);

  const drawMove = (move: ListedMove | undefined, isAlone: boolean): JSX.Element => {
    if (!move) return <span />;
    const answer = move.outcome === undefined ? "" : `: ${move.outcome}`;
    const text = isAlone ? `${moverLabel(scene, move)} ${move.text}${answer}` : move.text;
    const { sign } = itemAt<SignedEntry>(log, move.ply);
    const className = move.ply + 1 === ply ? "current" : "";
    return (
      <button
        class={className}
        // Only one move is a stop for Tab. A long game would otherwise have hundreds.
        tabIndex={move.ply + 1 === Math.max(1, ply) ? 0 : -1}
        aria-current={move.ply + 1 === ply}
        onClick={() => {
          goTo(move.ply + 1);
        }}
      >
        {text}
        <b>{sign}</b>
      </button>
    );
  };
  return (
    <ol class="move-list" ref={list} aria-label="Moves">
      {moveRows(log, scene.view).map(({ number, moves }, at) => (
        <li key={at}>
          <span class="move-number">{number}</span>
          {moves.map((move) => drawMove(move, moves.length === 1))}
        </li>
      ))}
    </ol>
  );
}
