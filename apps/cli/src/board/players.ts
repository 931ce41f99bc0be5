/** The players' names, pieces, clocks and standings. */
import { otherSeat, type Seat, type Standing } from "@games/core";
import { tellScore, type Snapshot } from "@games/table";
import { formatTime, labelOf, nearSeat, ofSeat, SEATS } from "@games/table/internal";
import { FAINT, type Area, type Canvas, type Style } from "../terminal/canvas.js";
import { has256Colours } from "../terminal/capabilities.js";
import { cutTo, widthOf } from "../terminal/text.js";
import { capturedGlyph, glyphOf } from "./cells.js";
import { foregroundOf } from "./cell-colours.js";
import { drawMeter } from "./meter.js";
import { paletteOf, SEAT_COLOURS, surfaceOf, type Surface } from "./palette.js";

const INDENT = 2;
/** A chip is the sample of a player's piece or colour, before their name. */
const CHIP_WIDTH = 4;
const CLOCK_WIDTH = 9;

const surfaceIn = ({ view }: Snapshot): Surface =>
  view.grids[0] ? surfaceOf(view.grids[0]) : "plain";

/** A piece is shown on its board's colour, where black and white can both be seen. */
function chipStyle(canvas: Canvas, scene: Snapshot): Style {
  return { background: paletteOf(canvas.capabilities).backgrounds[surfaceIn(scene)][1] };
}

/** Returns the column where the name starts. */
function drawChip(canvas: Canvas, scene: Snapshot, seat: Seat, x: number, y: number): number {
  const { sides, cards } = scene.view;
  if (cards && has256Colours(canvas.capabilities)) {
    return canvas.put(x, y, "   ", { background: SEAT_COLOURS[seat] }) + 1;
  }
  if (!sides) return x;
  const side = ofSeat(sides, seat);
  const foreground = foregroundOf(paletteOf(canvas.capabilities), surfaceIn(scene), side);
  const style = { ...chipStyle(canvas, scene), foreground };
  return canvas.put(x, y, ` ${glyphOf(canvas, side)} `, style) + 1;
}

/** One line: a pointer at the mover, the piece, the name, and the clock at the right. */
function drawPlayer(canvas: Canvas, scene: Snapshot, seat: Seat, { x, y, width }: Area): void {
  const isMover = scene.mover === seat;
  const clock = scene.clocks ? ` ${formatTime(ofSeat(scene.clocks.leftMs, seat))} ` : "";
  if (isMover) canvas.put(x, y, canvas.glyph("▶", ">"), { foreground: "green", bold: true });
  const nameX = drawChip(canvas, scene, seat, x + INDENT, y);
  const clockX = x + width - clock.length;
  canvas.put(nameX, y, cutTo(labelOf(scene, seat), clockX - nameX), { bold: isMover });
  canvas.put(clockX, y, clock, { bold: true, inverse: isMover });
}

function drawStanding(
  canvas: Canvas,
  scene: Snapshot,
  standing: Standing,
  { x, y, width }: Area,
): void {
  const { captured = [], note = "" } = standing;
  const { pieces } = paletteOf(canvas.capabilities);
  let end = x;
  for (const piece of captured.slice(0, width - widthOf(note) - 1)) {
    const style = { ...chipStyle(canvas, scene), foreground: pieces[piece.colour] };
    end = canvas.put(end, y, capturedGlyph(canvas, piece), style);
  }
  canvas.put(end > x ? end + 1 : x, y, cutTo(note, width));
}

/**
 * Draws the players at the top of a panel, and returns the rows used. If the board has sides, as in
 * chess, the far player comes first.
 */
export function drawPlayers(canvas: Canvas, scene: Snapshot, panel: Area): number {
  const { standings, grids } = scene.view;
  const near = nearSeat(scene);
  const hasSides = grids.some(({ facing }) => facing !== undefined);
  const far = otherSeat(near);
  const order = hasSides ? [far, near] : [near, far];
  const most = Math.max(...(standings ?? []).map(({ health }) => health?.most ?? 0));
  const indented = { ...panel, x: panel.x + INDENT, width: panel.width - INDENT };
  const underName = { ...panel, x: indented.x + CHIP_WIDTH, width: indented.width - CHIP_WIDTH };
  let { y } = panel;
  for (const seat of order) {
    drawPlayer(canvas, scene, seat, { ...panel, y });
    y++;
    if (!standings) continue;
    const standing = ofSeat(standings, seat);
    drawStanding(canvas, scene, standing, { ...underName, y });
    y++;
    if (!standing.health) continue;
    drawMeter(canvas, { ...indented, y }, seat, { ...standing.health, most });
    y++;
  }
  canvas.put(indented.x, y, tellScore(scene, [near, far]) ?? "", FAINT);
  return y + 1 - panel.y;
}

/** For a screen with no panel: both players in the title's row, from `x` on. */
export function drawPlayersInTitle(canvas: Canvas, scene: Snapshot, x: number): void {
  const near = nearSeat(scene);
  const score = tellScore(scene, [near, otherSeat(near)]) ?? "";
  const room = Math.floor((canvas.width - x - score.length) / SEATS.length) - 2;
  const hasChip = scene.view.sides !== undefined || scene.view.cards !== undefined;
  let extras = INDENT;
  if (hasChip) extras += CHIP_WIDTH;
  if (scene.clocks) extras += CLOCK_WIDTH;
  let left = x + 2;
  for (const seat of [near, otherSeat(near)]) {
    const width = Math.min(room, widthOf(labelOf(scene, seat)) + extras);
    drawPlayer(canvas, scene, seat, { x: left, y: 0, width, height: 1 });
    left += width + 1;
  }
  canvas.put(canvas.width - score.length - 1, 0, score, FAINT);
}
