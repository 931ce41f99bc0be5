import {
  tellConnection,
  tellLastTurns,
  tellOffers,
  tellResult,
  tellTurn,
  type Controls,
} from "@games/table";
import { labelOf, personalise } from "@games/table/internal";
import type { JSX } from "preact";
import { classNames } from "../parts/class-names.js";

function headlineOf({ scene, isLastLook, question, earlier, picker }: Controls): string {
  const { mover = 1, viewer, turn } = scene;
  if (question) return question.text;
  if (earlier) return "This is an earlier position.";
  if (picker.isAsking) return "Which one? Choose it on the board.";
  if (isLastLook) {
    const holder = typeof viewer === "number" ? `${labelOf(scene, viewer)}, hide` : "Hide";
    return `${holder} the board, and then pass the screen to ${labelOf(scene, mover)}.`;
  }
  // While another player thinks, the line already ends in dots, so it needs no full stop.
  return tellResult(scene) ?? (turn ? `${tellTurn(scene)}.` : tellTurn(scene));
}

function asideOf({ scene, notice, question }: Controls): string | undefined {
  if (question) return undefined;
  const { forecast } = scene.view;
  const sending = scene.sending && scene.turn ? "That is on its way..." : undefined;
  const urgent = notice?.text ?? tellConnection(scene) ?? sending ?? tellOffers(scene);
  return urgent ?? (forecast && personalise(scene, forecast));
}

/** A screen reader reads this out whenever it changes, and so hears each move. */
export function Status({ controls }: { controls: Controls }): JSX.Element {
  const { scene, notice, question, earlier } = controls;
  const isResult = scene.outcome !== undefined && !earlier;
  return (
    <div class={classNames("status", question && "asks")} role="status" tabIndex={-1}>
      <p class="news">{tellLastTurns(scene).join(" ")}</p>
      <p class={classNames("headline", isResult && "result")}>{headlineOf(controls)}</p>
      <p class={classNames("aside", notice?.isWarning && "warning")}>{asideOf(controls)}</p>
    </div>
  );
}
