import {
  labelOf,
  personalise,
  tellConnection,
  tellLastTurns,
  tellOffers,
  tellResult,
  tellTurn,
  type Controls,
} from "@games/table";
import type { JSX } from "preact";

function tellWhoIsNext({ scene, isLastLook }: Controls): string {
  if (isLastLook) return `${labelOf(scene, scene.mover ?? 1)} is next.`;
  // While another player thinks, the line has its own dots.
  return scene.turn ? `${tellTurn(scene)}.` : tellTurn(scene);
}

/** A screen reader reads this out whenever it changes, and so hears each move. */
export function Status({ controls }: { controls: Controls }): JSX.Element {
  const { scene, notice } = controls;
  const { forecast } = scene.view;
  const aside =
    notice?.text ??
    tellConnection(scene) ??
    tellOffers(scene) ??
    (forecast && personalise(scene, forecast));
  return (
    <div class="status" role="status" tabIndex={-1}>
      <p class="news">{tellLastTurns(scene).join(" ")}</p>
      <p class={scene.outcome ? "headline result" : "headline"}>
        {tellResult(scene) ?? tellWhoIsNext(controls)}
      </p>
      <p class={notice?.isWarning ? "aside warning" : "aside"}>{aside}</p>
    </div>
  );
}
