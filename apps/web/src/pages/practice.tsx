/** Puzzles from the games that this browser keeps. */
import { cellMarker, Picker, Practice, type MarkCell, type ProgressStore } from "@games/table";
import { typedFormOf } from "@games/table/internal";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Boards } from "../board/boards.js";
import { Commands, type Command } from "../parts/command-button.js";
import { ErrorPanel } from "../parts/error-panel.js";
import { useRedraw, useTitle } from "../parts/hooks.js";
import { MoveBox } from "../parts/move-box.js";
import { listSaved } from "../ports/saved-games.js";
import { GAMES } from "../ports/site-games.js";
import { NOT_SAVED, readText, writeText } from "../ports/storage.js";
import { analystUntil } from "../ports/thinking.js";
import { time } from "../ports/time.js";

const store: ProgressStore = {
  name: "The practice that this browser has stored",
  read: () => readText("practice"),
  write: (text) => (writeText("practice", text) ? undefined : NOT_SAVED),
};

/** `game` is "" for all of them. */
export function PracticePage({ game }: { game: string }): JSX.Element {
  const redraw = useRedraw();
  const [warning, setWarning] = useState<string>();
  const [failure, setFailure] = useState<{ error: unknown }>();
  const { practice, picker, aborter } = useMemo(() => {
    const aborter = new AbortController();
    const saved = listSaved().map(({ record }) => record);
    const ports = { tutor: analystUntil(aborter.signal), store, time, catalog: GAMES };
    return {
      practice: new Practice(saved, ports, game || undefined),
      picker: new Picker(),
      aborter,
    };
  }, []);

  const offerMoves = (): void => {
    const scene = practice.scene();
    picker.offer(scene?.turn?.gestures ?? [], scene?.view.grids ?? []);
    redraw();
  };
  const follow = (work: Promise<void>): void => {
    setWarning(undefined);
    offerMoves();
    work.then(offerMoves, (error: unknown) => {
      setFailure({ error });
    });
  };
  const answer = (text: string): void => {
    follow(practice.answer(text).then(setWarning));
  };
  const next = (): void => {
    follow(practice.next());
  };
  const giveUp = (): void => {
    follow(practice.giveUp());
  };
  useEffect(() => {
    next();
    return () => {
      aborter.abort();
    };
  }, []);
  useTitle("Practice");
  if (failure) return <ErrorPanel error={failure.error} />;

  const { stage, caption, score, isAnswered } = practice;
  const [headline, ...remarks] = caption;
  const scene = practice.scene();
  if (!scene) {
    return (
      <div class="narrow panel">
        <h1>Practice</h1>
        <p role="status">{headline}</p>
      </div>
    );
  }
  const pick = (): void => {
    const picked = picker.pick();
    if (typeof picked !== "string") answer(typedFormOf(scene.turn, picked.move));
  };
  const marker = (): MarkCell => cellMarker(scene, picker);
  const commands: Command[] = [
    { label: "Next puzzle", run: next, look: "primary", isOff: !isAnswered },
    { label: "Show the answer", run: giveUp, isOff: stage !== "asking" },
  ];
  return (
    <div
      class={`game grids-${scene.view.grids.length}`}
      data-screen={`${stage} ${picker.isAsking}`}
    >
      <Boards scene={scene} input={{ picker, pick, redraw, marker, advice: practice.shownMove }} />
      <div class="side">
        <header>
          <h1>Practice</h1>
          <p class="score">{score}</p>
        </header>
        <div class="status" role="status">
          <p class="headline">{headline}</p>
          <p class={warning === undefined ? "aside" : "aside warning"}>
            {warning ?? remarks.join(" ")}
          </p>
        </div>
        <Commands commands={commands} kind="turn-buttons" />
        <MoveBox help={scene.turn?.help} onMove={answer} />
      </div>
    </div>
  );
}
