/** A game with its verdicts, to step through and to try other moves in. */
import type { Match } from "@games/core";
import { reasonOf } from "@games/core/text";
import { cellMarker, Picker, Review, type MarkCell } from "@games/table";
import { typedFormOf, moveScoresByCell } from "@games/table/internal";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Boards } from "../board/boards.js";
import { Fight } from "../board/fight.js";
import { Graph } from "../board/graph.js";
import { MoveList } from "../board/move-list.js";
import { Commands, type Command } from "../parts/command-button.js";
import { Downloads } from "../parts/downloads.js";
import { useRedraw, useTitle } from "../parts/hooks.js";
import { MoveBox } from "../parts/move-box.js";
import { addSaved } from "../ports/saved-games.js";
import { analystUntil } from "../ports/thinking.js";
import { MoveScores } from "./move-scores.js";
import { Stepper } from "./stepper.js";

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

  /**
   * Call this after every step. It shows any refusal, and gives the picker the new position's
   * moves.
   */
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
  const stepForward = (): void => {
    review.stepForward();
    finishStep();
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
  const showLine = (): void => {
    review.showLine();
    finishStep();
  };
  const leaveLine = (): void => {
    goTo(review.ply);
  };
  const toggleMoveScores = (): void => {
    review.showsMoveScores = !review.showsMoveScores;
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
    goTo(0);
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
  const { entries, ply, moveScores, judgedCount, isAside, isShowingLine } = review;
  const moveScoreAt = moveScores && moveScoresByCell(scene, moveScores);
  const pick = (): void => {
    const picked = picker.pick();
    if (typeof picked !== "string") tryMove(typedFormOf(scene.turn, picked.move));
  };
  const marker = (): MarkCell => cellMarker(scene, picker, { moveScoreAt });
  const input = {
    picker,
    pick,
    redraw,
    marker,
    advice: review.betterMove(scene),
    yieldsArrows: true,
  };
  const [told, remark] = review.caption(scene);
  const mistakes = entries.flatMap(({ sign }, at) => (sign === "" ? [] : [at]));
  const mainCommands: Command[] = [
    {
      label: "Next mistake",
      run: toNextMistake,
      look: "primary",
      isOff: !mistakes.some((at) => at >= ply),
    },
    { label: "Why?", run: showLine, isOff: !review.hasLine },
    { label: "Try again", run: tryAgain, isOff: mistakes.length === 0 },
  ];
  const lineCommands: Command[] = [
    { label: "Next move", run: stepForward, look: "primary" },
    { label: "Back to the review", run: leaveLine },
  ];
  const quietCommands: Command[] = [
    {
      label: "Play on from here",
      run: playOn,
      look: "quiet",
      isOff: scene.hasSecrets && match.outcome !== undefined,
    },
    {
      label: review.showsMoveScores ? "Hide scores" : "Show scores",
      run: toggleMoveScores,
      look: "quiet",
    },
  ];
  useTitle(`${scene.title}: review`);
  return (
    <div
      class={`game grids-${scene.view.grids.length}`}
      data-screen={`${ply} ${scene.log.length} ${picker.isAsking}`}
    >
      <Boards scene={scene} input={input} />
      <div class="side">
        <header>
          <h1>{scene.title}: review</h1>
        </header>
        <div class="status" role="status">
          <p class="headline">{told}</p>
          <p class={warning === undefined ? "aside" : "aside warning"}>{warning ?? remark}</p>
        </div>
        <Commands commands={isShowingLine ? lineCommands : mainCommands} kind="turn-buttons" />
        <Fight scene={scene} />
        <div class="score-sheet reviewed">
          {entries.length > 0 && <Graph scene={scene} entries={entries} ply={ply} goTo={goTo} />}
          {judgedCount < entries.length && (
            <progress value={judgedCount} max={entries.length} aria-label="Moves judged" />
          )}
          <MoveList
            scene={scene}
            log={isAside ? scene.log : entries}
            ply={scene.log.length}
            goTo={goTo}
          />
          <Stepper
            ply={ply}
            count={entries.length}
            goTo={goTo}
            stepBack={isAside ? stepBack : undefined}
            stepForward={isShowingLine ? stepForward : undefined}
          />
        </div>
        {moveScores && (
          <MoveScores
            scene={scene}
            moveScores={moveScores}
            scoreKey={review.scoreKey}
            tryMove={tryMove}
          />
        )}
        <Commands commands={quietCommands} kind="more-buttons" />
        {scene.turn && <MoveBox help={scene.turn.help} onMove={tryMove} />}
        <Downloads recordNow={() => match.record} format={match.definition.fileFormat?.name} />
        {children}
      </div>
    </div>
  );
}
