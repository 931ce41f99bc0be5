/** A game with its verdicts, to step through and to try other moves in. */
import type { Match } from "@games/core";
import { reasonOf } from "@games/core/text";
import {
  cellMarker,
  personalise,
  Picker,
  Review,
  worthsByCell,
  type Snapshot,
  type Worth,
} from "@games/table";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Boards } from "../board/boards.js";
import { Graph } from "../board/graph.js";
import { MoveList } from "../board/move-list.js";
import { Players } from "../board/players.js";
import { Downloads } from "../parts/downloads.js";
import { useRedraw, useTitle } from "../parts/hooks.js";
import { MoveBox } from "../parts/move-box.js";
import { addSaved } from "../ports/saved-games.js";
import { analystUntil } from "../ports/thinking.js";

const WORTHS_LISTED = 8;

interface WorthListProps {
  readonly scene: Snapshot;
  readonly worths: readonly Worth[];
  readonly tryMove: (text: string) => void;
}

/** The best of the moves that can be made now, as buttons. Cards show their worths themselves. */
function WorthList({ scene, worths, tryMove }: WorthListProps): JSX.Element | null {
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
    </div>
  );
}

/** A legal move as people type it, which is how a review takes it. */
function typedFormOf({ turn }: Snapshot, move: string): string {
  return turn?.typedMoves[turn.legalMoves.indexOf(move)] ?? move;
}

export function ReviewView({
  match,
  children,
}: {
  match: Match;
  children?: ComponentChildren;
}): JSX.Element {
  const redraw = useRedraw();
  const [warning, setWarning] = useState<string>();
  const { review, picker, aborter } = useMemo(() => {
    const aborter = new AbortController();
    const onUpdate = (error?: unknown): void => {
      if (error !== undefined) setWarning(`The computer could not judge: ${reasonOf(error)}.`);
      redraw();
    };
    return {
      review: new Review(match, analystUntil(aborter.signal), onUpdate),
      picker: new Picker(),
      aborter,
    };
  }, [match]);

  /** Follows every step: shows why it failed if it did, and offers the new position's moves. */
  const finishStep = (refusal?: string): void => {
    setWarning(refusal);
    const { turn, view } = review.scene();
    picker.offer(turn?.gestures ?? [], view.grids);
    redraw();
  };
  const goTo = (ply: number): void => {
    review.goTo(ply);
    finishStep();
  };
  const toStart = (): void => {
    goTo(0);
  };
  const toEnd = (): void => {
    goTo(Infinity);
  };
  const stepForward = (): void => {
    goTo(review.ply + 1);
  };
  const stepBack = (): void => {
    review.stepBack();
    finishStep();
  };
  const tryMove = (text: string): void => {
    const refusal = review.tryMove(text);
    finishStep(refusal);
  };
  const toNextMistake = (): void => {
    const wasFound = review.goToMistake("next");
    finishStep(wasFound ? undefined : "No mistake is known after this.");
  };
  const tryAgain = (): void => {
    const wasFound = review.tryAgain();
    finishStep(wasFound ? undefined : "No mistake is known.");
  };
  const toggleWorths = (): void => {
    review.showsWorths = !review.showsWorths;
    finishStep();
  };
  const playOn = (): void => {
    const next = review.playOn();
    if (typeof next === "string") {
      finishStep(next);
      return;
    }
    location.hash = `#/play/${addSaved(next.record)}`;
    finishStep();
  };

  useEffect(() => {
    toStart();
    const onKey = ({ key, target }: KeyboardEvent): void => {
      if (target instanceof HTMLInputElement) return;
      if (key === "ArrowRight") stepForward();
      if (key === "ArrowLeft") stepBack();
    };
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("keydown", onKey);
      review.stop();
      aborter.abort();
    };
  }, [review]);

  const scene = review.scene();
  const { entries, ply, worths, judgedCount, triedCount } = review;
  const worthAt = worths && worthsByCell(scene, worths);
  const better = review.betterCells(scene);
  const pick = (): void => {
    const picked = picker.pick();
    if (typeof picked !== "string") tryMove(typedFormOf(scene, picked.move));
  };
  const [told, remark] = review.caption(scene);
  useTitle(`${scene.title}: review`);
  return (
    <div class={`game grids-${scene.view.grids.length}`}>
      <h1>{scene.title}: review</h1>
      <Players scene={scene} />
      <div class="stage">
        <Boards
          scene={scene}
          input={{
            picker,
            pick,
            redraw,
            marker: () => cellMarker(scene, picker, { worthAt, better }),
          }}
        />
      </div>
      <div class="turn">
        <div class="buttons stepper">
          <button aria-label="To the start" onClick={toStart}>
            «
          </button>
          <button aria-label="Back" onClick={stepBack}>
            ‹
          </button>
          <button aria-label="Forward" onClick={stepForward}>
            ›
          </button>
          <button aria-label="To the end" onClick={toEnd}>
            »
          </button>
        </div>
        <div class="status" role="status">
          <p class="headline">{told}</p>
          <p class={warning === undefined ? "aside" : "aside warning"}>{warning ?? remark}</p>
        </div>
      </div>
      <div class="side">
        {entries.length > 0 && <Graph scene={scene} entries={entries} ply={ply} goTo={goTo} />}
        {judgedCount < entries.length && (
          <progress value={judgedCount} max={entries.length} aria-label="Moves judged" />
        )}
        <div class="buttons">
          <button onClick={toNextMistake}>Next mistake</button>
          <button onClick={tryAgain}>Try it again</button>
          <button onClick={playOn}>Play on from here</button>
          <button onClick={toggleWorths}>
            {review.showsWorths ? "Hide worths" : "Show worths"}
          </button>
        </div>
        {worths && <WorthList scene={scene} worths={worths} tryMove={tryMove} />}
        {triedCount > 0 ? (
          <MoveList scene={scene} />
        ) : (
          <MoveList scene={scene} log={entries} ply={ply} goTo={goTo} />
        )}
        {scene.turn && <MoveBox help={scene.turn.help} onMove={tryMove} />}
        <Downloads recordNow={() => match.record} format={match.definition.fileFormat?.name} />
        {children}
      </div>
    </div>
  );
}
