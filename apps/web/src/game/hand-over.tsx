import { tellMove, type Controls, type HandOver } from "@games/table";
import { labelOf } from "@games/table/internal";
import type { JSX } from "preact";

/** Hides the board while the screen goes from one player to the other. */
export function HandOverScreen({
  controls,
  handOver,
  redraw,
}: {
  controls: Controls;
  handOver: HandOver;
  redraw: () => void;
}): JSX.Element {
  const name = labelOf(controls.scene, handOver.to);
  return (
    <section class="narrow panel cover">
      <h1 tabIndex={-1}>Pass the screen to {name}</h1>
      {handOver.lastResult && <p>{tellMove(controls.scene, handOver.lastResult)}</p>}
      <button
        class="primary"
        onClick={() => {
          controls.continueHandOver();
          redraw();
        }}
      >
        I am {name}: show my board
      </button>
    </section>
  );
}
