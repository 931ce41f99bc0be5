/** Cards on the table. */
import type { Seat, View, ViewCard } from "@games/core";
import { labelOf, type Named } from "@games/table";
import type { Area, Canvas, Style } from "../terminal/canvas.js";
import { canPaint } from "../terminal/capabilities.js";
import { Pixels } from "../terminal/pixels.js";
import { cutTo, widthOf } from "../terminal/text.js";
import type { Decorate, ShownCell } from "./cells.js";
import { cellsIn, type PlacedGrid } from "./layout.js";
import { SEAT_COLOURS, TINTS } from "./palette.js";

const SHARED_COLOUR = 0x5f5f87;
const [FACE, OTHER_FACE] = [0xffd7af, 0xd7d7af];
const LINES = 3;

function styleOf(canvas: Canvas, { holders }: ViewCard, cell: ShownCell, isOdd: boolean): Style {
  const [holder, another] = holders;
  if (canvas.capabilities.depth < 8)
    return { inverse: cell.cursor, faint: !cell.cursor && holder !== undefined };
  if (cell.cursor) return { ink: 0, paper: TINTS.cursor };
  if (holder) return { ink: 0xffffff, paper: another ? SHARED_COLOUR : SEAT_COLOURS[holder] };
  return { ink: 0, paper: isOdd ? OTHER_FACE : FACE };
}

function drawCard(
  canvas: Canvas,
  box: Area,
  style: Style,
  lines: readonly string[],
  [tag, shortTag]: readonly [string, string],
): void {
  const spareRows = box.height - LINES;
  const face = { ...box, height: spareRows > 0 ? box.height - 1 : LINES };
  // Half rows above and below give the text a margin, and still leave a gap to the next card.
  if (canPaint(canvas.capabilities) && spareRows > 1 && style.paper !== undefined) {
    const pixels = new Pixels(box);
    pixels.fill({ x: 0, y: 1, width: box.width, height: 2 * box.height - 2 }, style.paper);
    pixels.drawOn(canvas);
  } else canvas.fill(face, style);
  const top = box.y + Math.floor(spareRows / 2);
  lines.forEach((line, at) => {
    canvas.put(box.x + 1, top + at, cutTo(line, box.width - 1), { ...style, bold: at === 0 });
  });
  const room = box.width - 2 - widthOf(lines[0] ?? "");
  const shownTag = widthOf(tag) <= room ? tag : shortTag;
  canvas.put(box.x + box.width - widthOf(shownTag), top, shownTag, style);
}

export function drawCards(
  canvas: Canvas,
  scene: Named & { readonly view: View },
  placed: PlacedGrid,
  decorate: Decorate,
): void {
  const { board, size } = placed;
  const holderOf = (seat: Seat): string => labelOf(scene, seat).replace("Player ", "P");
  for (const { place, down, across } of cellsIn(placed)) {
    const card = scene.view.cards?.[place.row]?.[place.column];
    if (!card) continue;
    const cell = decorate({ text: card.name }, place);
    const box = {
      x: board.x + across * size.width,
      y: board.y + down * size.height,
      width: size.width - 1,
      height: size.height,
    };
    const [holder, another] = card.holders;
    const tag = cell.worth?.short ?? (holder ? (another ? "both" : holderOf(holder)) : "");
    const number = /^\d+$/.test(card.move) ? `${card.move} ` : "";
    const style = styleOf(canvas, card, cell, size.height === LINES && down % 2 === 1);
    drawCard(
      canvas,
      box,
      style,
      [number + card.name, ...card.facts],
      [tag && `${tag} `, another ? "&" : `${holder ?? ""}`],
    );
    if (cell.cursor && !canPaint(canvas.capabilities)) {
      canvas.put(box.x, box.y + Math.floor((box.height - LINES) / 2), ">", style);
    }
  }
}
