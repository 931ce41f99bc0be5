/** A game at a table, whether that is in this page or far away. */
import { Controls, tellScore, type TableAccess } from "@games/table";
import { nearSeat } from "@games/table/internal";
import { otherSeat } from "@games/core";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { BoardInput } from "../board/board-input.js";
import { Boards } from "../board/boards.js";
import { Fight } from "../board/fight.js";
import { MoveList } from "../board/move-list.js";
import { ErrorPanel } from "../parts/error-panel.js";
import { useRedraw, useTitle } from "../parts/hooks.js";
import { MoveBox } from "../parts/move-box.js";
import { GameButtons, TurnButtons } from "./game-buttons.js";
import { HandOverScreen } from "./hand-over.js";
import { keepFocus } from "./keep-focus.js";
import { Rules } from "./rules.js";
import { Status } from "./status.js";
import { Stepper } from "./stepper.js";

const CLOCK_TICK_MS = 200;

function takeTyped(controls: Controls, text: string): void {
  const request = controls.type(text);
  if (request?.kind === "list") controls.say(request.lines.join(" "));
  if (request?.kind === "help") document.querySelector(".rules")?.setAttribute("open", "");
  if (request?.kind === "quit") location.hash = "#/";
}

function inputOf(controls: Controls, redraw: () => void): BoardInput {
  return {
    picker: controls.picker,
    marker: () => controls.marker(),
    pick: () => {
      controls.pick();
      redraw();
    },
    tooLate: () => {
      controls.say("The game moved on while you pressed, so nothing was played.");
    },
    redraw,
    advice: controls.earlier ? undefined : controls.hinted,
  };
}

interface GameViewProps {
  readonly table: TableAccess;
  readonly review: () => void;
  /** What to tell the player first. */
  readonly warning?: string | undefined;
  /** Goes at the foot of the side panel. */
  readonly children?: ComponentChildren;
}

export function GameView({ table, review, warning, children }: GameViewProps): JSX.Element {
  const redraw = useRedraw();
  const [failure, setFailure] = useState<{ error: unknown }>();
  const controls = useMemo(() => {
    const failed = (error: unknown): void => {
      setFailure({ error });
    };
    const made = new Controls(table, { changed: redraw, failed });
    if (warning !== undefined) made.say(warning, true);
    return made;
  }, [table]);
  useEffect(() => {
    const tick = (): void => {
      controls.refresh();
      redraw();
    };
    const timer = controls.scene.clocks ? setInterval(tick, CLOCK_TICK_MS) : undefined;
    return () => {
      clearInterval(timer);
      controls.stop();
    };
  }, [controls]);
  const { scene, handOver, earlier, screen, holder } = controls;
  useTitle(scene.title);
  useLayoutEffect(keepFocus, [screen]);
  if (failure) return <ErrorPanel error={failure.error} />;
  if (handOver) {
    return (
      <div data-screen={screen} data-holder={holder}>
        <HandOverScreen controls={controls} handOver={handOver} redraw={redraw} />
      </div>
    );
  }

  const buttonProps = { controls, redraw, review };
  const near = nearSeat(scene);
  const ply = earlier?.ply ?? scene.log.length;
  const goTo = (to: number): void => void controls.lookBack(to);
  // The clocks go on while an earlier position is on the board.
  const shown = earlier ? { ...earlier.scene, clocks: scene.clocks } : scene;
  return (
    <div class={`game grids-${scene.view.grids.length}`} data-screen={screen} data-holder={holder}>
      <Boards scene={shown} input={inputOf(controls, redraw)} />
      <div class="side">
        <header>
          <h1>{scene.title}</h1>
          <p class="score">{tellScore(scene, [near, otherSeat(near)])}</p>
        </header>
        <Status controls={controls} />
        <TurnButtons {...buttonProps} />
        <Fight scene={shown} />
        <GameButtons {...buttonProps} />
        <div class="score-sheet">
          <MoveList scene={scene} ply={ply} goTo={goTo} />
          <Stepper ply={ply} count={scene.log.length} goTo={goTo} />
        </div>
        <MoveBox
          help={scene.turn?.help}
          onMove={(text) => {
            takeTyped(controls, text);
            redraw();
          }}
        />
        <Rules scene={scene} />
        {children}
      </div>
    </div>
  );
}
