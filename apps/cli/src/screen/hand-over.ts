import { tellMove, type HandOver, type Snapshot } from "@games/table";
import { labelOf } from "@games/table/internal";
import { drawKeys, drawTitle } from "../terminal/bars.js";
import { BOLD, type Canvas } from "../terminal/canvas.js";
import { widthOf, wrap } from "../terminal/text.js";

/** What is shown in place of the board while the keyboard changes hands. */
export function drawHandOver(canvas: Canvas, scene: Snapshot, { to, lastResult }: HandOver): void {
  const name = labelOf(scene, to);
  const news = lastResult ? [...wrap(tellMove(scene, lastResult), canvas.width - 2), ""] : [];
  const lines = [...news, `Pass the keyboard to ${name}.`];
  const top = Math.floor((canvas.height - lines.length) / 2);
  drawTitle(canvas, scene.title);
  lines.forEach((line, at) => {
    canvas.put(
      Math.floor((canvas.width - widthOf(line)) / 2),
      top + at,
      line,
      at === news.length ? BOLD : {},
    );
  });
  drawKeys(canvas, [{ key: "Space", does: "or Enter, when only you can see the screen" }]);
}
