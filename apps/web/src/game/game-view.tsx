/** A game at a table, whether that is in this page or far away. */
import {
  cellMarker,
  Controls,
  describeHelp,
  describeRules,
  wordApartOf,
  wordOf,
  type TableAccess,
} from "@games/table";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Boards } from "../board/boards.js";
import { MoveList } from "../board/move-list.js";
import { Players } from "../board/players.js";
import { ErrorPanel } from "../parts/error-panel.js";
import { useRedraw, useTitle } from "../parts/hooks.js";
import { MoveBox } from "../parts/move-box.js";
import { GameButtons, TurnButtons } from "./game-buttons.js";
import { HandOverScreen } from "./hand-over.js";
import { Status } from "./status.js";

const CLOCK_TICK_MS = 200;

const POINTING_HELP =
  "Tap or click a cell, or drag a piece. With the keyboard, move to the board with Tab, point with the arrow keys and pick with Enter; R turns a ship.";

/** Takes a move, or one of the words that the terminal takes, such as "undo". */
function takeTyped(controls: Controls, text: string): void {
  const { connection, turn } = controls.scene;
  const word = connection ? wordApartOf(text, turn) : wordOf(text, turn);
  switch (word) {
    case undefined:
      controls.act({ type: "typed", text });
      break;
    case "hint":
      void controls.askForHint();
      break;
    case "flip":
      controls.flip();
      break;
    case "help":
    case "moves":
    case "history":
    case "quit":
      controls.say("The moves and the rules are below, and every move is already saved.");
      break;
    default:
      controls.act({ type: word });
  }
}

/**
 * When the button that had the focus goes away, the focus would fall to the top of the page. It is
 * never given to another button, which a second Enter would press.
 */
function keepFocus(): void {
  if (document.activeElement !== document.body) return;
  const wanted = [".cover h1", ".live-grid.in-play", ".status"];
  const [next] = wanted.flatMap((selector) => document.querySelector<HTMLElement>(selector) ?? []);
  next?.focus({ preventScroll: true });
}

interface GameViewProps {
  readonly table: TableAccess;
  readonly review: () => void;
  /** Goes at the foot of the side panel. */
  readonly children?: ComponentChildren;
}

export function GameView({ table, review, children }: GameViewProps): JSX.Element {
  const redraw = useRedraw();
  const [failure, setFailure] = useState<{ error: unknown }>();
  const controls = useMemo(
    () =>
      new Controls(table, {
        changed: () => {
          redraw();
        },
        failed: (error) => {
          setFailure({ error });
        },
      }),
    [table],
  );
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
  const { scene, picker, handOver, notice } = controls;
  useTitle(scene.title);
  useEffect(keepFocus, [handOver, controls.isLastLook, scene.log.length]);
  if (failure) return <ErrorPanel error={failure.error} />;
  if (handOver) return <HandOverScreen controls={controls} handOver={handOver} redraw={redraw} />;

  const input = {
    picker,
    marker: () => cellMarker(controls.scene, picker),
    pick: () => {
      controls.pick();
      redraw();
    },
    redraw,
    showsCursor: notice?.isHint,
  };
  const buttonProps = { controls, redraw, review };
  return (
    <div class={`game grids-${scene.view.grids.length}`}>
      <h1>{scene.title}</h1>
      <Players scene={scene} />
      <div class="stage">
        <Boards scene={scene} input={input} />
      </div>
      <div class="turn">
        <Status controls={controls} />
        <TurnButtons {...buttonProps} />
      </div>
      <div class="side">
        <GameButtons {...buttonProps} />
        {!controls.isLastLook && (
          <MoveBox
            help={scene.turn?.help}
            onMove={(text) => {
              takeTyped(controls, text);
              redraw();
            }}
          />
        )}
        <MoveList scene={scene} />
        <details>
          <summary>Rules</summary>
          {[...describeRules(scene), POINTING_HELP].map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {scene.turn && <p>{describeHelp(scene.turn)}</p>}
        </details>
        {children}
      </div>
    </div>
  );
}
