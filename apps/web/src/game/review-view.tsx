/** A game with its verdicts, to step through and to try other moves in. */
import type { Match } from "@games/core";
import { reasonOf } from "@games/core/text";
import { cellMarker, personalise, Picker, Review, worthsByCell } from "@games/table";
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

export function ReviewView({
  match,
  children,
}: {
  match: Match;
  children?: ComponentChildren;
}): JSX.Element {
  const redraw = useRedraw();
  const [warning, setWarning] = useState<string>();
  const { review, picker, leaving } = useMemo(() => {
    const stopping = new AbortController();
    const onNews = (error?: unknown): void => {
      if (error !== undefined) setWarning(`The computer could not judge: ${reasonOf(error)}.`);
      redraw();
    };
    return {
      review: new Review(match, analystUntil(stopping.signal), onNews),
      picker: new Picker(),
      leaving: stopping,
    };
  }, [match]);

  /** Runs a step, which may return a warning, and offers the moves of the position that it leads to. */
  const step = (run: () => unknown): void => {
    const result = run();
    setWarning(typeof result === "string" ? result : undefined);
    const { turn, view } = review.scene();
    picker.offer(turn?.gestures ?? [], view.grids);
    redraw();
  };
  const goTo = (ply: number): void => {
    step(() => {
      review.goTo(ply);
    });
  };
  const tryMove = (text: string): void => {
    step(() => review.tryMove(text));
  };
  const playOn = (): string | undefined => {
    const next = review.playOn();
    if (typeof next === "string") return next;
    location.hash = `#/play/${addSaved(next.record)}`;
    return undefined;
  };

  useEffect(() => {
    goTo(0);
    const onKey = ({ key, target }: KeyboardEvent): void => {
      if (target instanceof HTMLInputElement) return;
      if (key === "ArrowRight") goTo(review.ply + 1);
      if (key === "ArrowLeft")
        step(() => {
          review.stepBack();
        });
    };
    addEventListener("keydown", onKey);
    return () => {
      removeEventListener("keydown", onKey);
      review.stop();
      leaving.abort();
    };
  }, [review]);

  const scene = review.scene();
  const { entries, ply, worths, judgedCount, triedCount } = review;
  const worthAt = worths && worthsByCell(scene, worths);
  const better = review.betterCells(scene);
  const pick = (): void => {
    const picked = picker.pick();
    const { legalMoves = [], typedMoves = [] } = scene.turn ?? {};
    if (typeof picked !== "string")
      tryMove(typedMoves[legalMoves.indexOf(picked.move)] ?? picked.move);
  };
  const button = (label: string, run: () => unknown, name?: string): JSX.Element => (
    <button
      aria-label={name}
      onClick={() => {
        step(run);
      }}
    >
      {label}
    </button>
  );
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
          {button(
            "«",
            () => {
              review.goTo(0);
            },
            "To the start",
          )}
          {button(
            "‹",
            () => {
              review.stepBack();
            },
            "Back",
          )}
          {button(
            "›",
            () => {
              review.goTo(ply + 1);
            },
            "Forward",
          )}
          {button(
            "»",
            () => {
              review.goTo(Infinity);
            },
            "To the end",
          )}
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
          {button(
            "Next mistake",
            () => review.goToMistake("next") || "No mistake is known after this.",
          )}
          {button("Try it again", () => review.tryAgain() || "No mistake is known.")}
          {button("Play on from here", playOn)}
          {button(
            review.showsWorths ? "Hide worths" : "Show worths",
            () => (review.showsWorths = !review.showsWorths),
          )}
        </div>
        {worths && scene.mover && (
          <div class="worths">
            <p>{personalise(scene, `Player ${scene.mover}'s moves here, the best first:`)}</p>
            {!scene.view.cards &&
              worths.slice(0, WORTHS_LISTED).map(({ text, short, outlook }) => (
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
        )}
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
