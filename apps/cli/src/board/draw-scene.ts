/** What every screen with a board shares: the title, the boards and the players. */
import type { CellRef } from "@games/core";
import type { Snapshot } from "@games/table";
import { personalise } from "@games/table/internal";
import { drawTitle } from "../terminal/bars.js";
import type { Area, Canvas, Style } from "../terminal/canvas.js";
import { cutTo, wrap } from "../terminal/text.js";
import type { Decorate } from "./cells.js";
import { drawGrids } from "./draw-grids.js";
import { drawFight } from "./fight.js";
import { drawPlayers, drawPlayersInTitle } from "./players.js";
import { layOutScreen, legendOf, type ScreenLayout } from "./screen-layout.js";

export interface SceneOptions {
  readonly title?: string;
  /** Kept in sight where the board is larger than the screen. */
  readonly focus?: CellRef | undefined;
  readonly decorate?: Decorate;
}

export interface DrawnScene extends ScreenLayout {
  /** The part of the panel that is still free, under the players. */
  readonly spare: Area | undefined;
}

export const CLIPPED = "Not all of it fits: move the cursor past an edge to see the rest.";

export function drawScene(canvas: Canvas, scene: Snapshot, options: SceneOptions = {}): DrawnScene {
  const { title = scene.title, focus, decorate } = options;
  const { view } = scene;
  const layout = layOutScreen(canvas, view, focus);
  const { panel, legend, boards } = layout;
  const afterTitle = drawTitle(canvas, title);
  if (view.fight) drawFight(canvas, scene, boards, view.fight);
  else drawGrids(canvas, scene, layout.grids, decorate);
  legendOf(view, canvas.width - 2).forEach((line, at) => {
    canvas.put(legend.x, legend.y + at, personalise(scene, line));
  });
  if (!panel) {
    drawPlayersInTitle(canvas, scene, afterTitle);
    return { ...layout, spare: undefined };
  }
  // The panel starts level with the board, under its labels.
  const top = Math.min(layout.grids[0]?.board.y ?? panel.y, panel.y + 1);
  const y = top + drawPlayers(canvas, scene, { ...panel, y: top });
  return { ...layout, spare: { ...panel, y, height: panel.y + panel.height - y } };
}

/**
 * Draws messages in an area. Long lines are wrapped if there are spare rows. If not, each message
 * gets one row, so that none can push another out.
 */
export function drawMessages(
  canvas: Canvas,
  area: Area,
  lines: readonly string[],
  style?: Style,
): void {
  const given = lines.filter(Boolean);
  const rows = given.length < area.height ? given.flatMap((line) => wrap(line, area.width)) : given;
  // The last row takes all that is left over.
  const lastRow = area.height - 1;
  const shown = [...rows.slice(0, lastRow), rows.slice(lastRow).join(" ")];
  shown.forEach((row, at) => canvas.put(area.x, area.y + at, cutTo(row, area.width), style));
}
