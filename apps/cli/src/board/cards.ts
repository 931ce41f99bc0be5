/** Cards on the table. */
import type { Seat, View, ViewCard } from "@games/core";
import type { Named } from "@games/table";
import { labelOf } from "@games/table/internal";
import type { Area, Canvas, Style } from "../terminal/canvas.js";
import { canPaint, has256Colours } from "../terminal/capabilities.js";
import { Pixels } from "../terminal/pixels.js";
import { cutTo, widthOf } from "../terminal/text.js";
import type { Decorate, ShownCell } from "./cells.js";
import { cellsIn, type PlacedGrid } from "./grid-layout.js";
import { SEAT_COLOURS, TINTS } from "./palette.js";

/** What is written on a card. */
interface CardText {
  readonly title: string;
  readonly facts: readonly string[];
  /** In the top right corner. The short one is for when the title leaves no room. */
  readonly tag: string;
  readonly shortTag: string;
}

const BLACK = 0x000000;
const WHITE = 0xffffff;
const SHARED_COLOUR = 0x5f5f87;
const FACE = 0xffd7af;
/** For every second row where cards touch, so that they can be told apart. */
const OTHER_FACE = 0xd7d7af;
const LINES = 3;

function styleOf(canvas: Canvas, { holders }: ViewCard, cell: ShownCell, isOdd: boolean): Style {
  const [holder, another] = holders;
  if (!has256Colours(canvas.capabilities)) {
    return { inverse: cell.cursor, faint: !cell.cursor && holder !== undefined };
  }
  if (cell.cursor) return { foreground: BLACK, background: TINTS.cursor };
  if (holder) {
    return { foreground: WHITE, background: another ? SHARED_COLOUR : SEAT_COLOURS[holder] };
  }
  return { foreground: BLACK, background: isOdd ? OTHER_FACE : FACE };
}

function describeHolders(
  scene: Named,
  [holder, another]: readonly Seat[],
): { long: string; short: string } {
  if (another) return { long: "both", short: "&" };
  if (holder) return { long: labelOf(scene, holder, "P"), short: `${holder}` };
  return { long: "", short: "" };
}

function textOf(scene: Named, card: ViewCard, { moveScore }: ShownCell): CardText {
  const holders = describeHolders(scene, card.holders);
  const tag = moveScore?.short ?? holders.long;
  const isNumbered = /^\d+$/.test(card.move);
  return {
    title: isNumbered ? `${card.move} ${card.name}` : card.name,
    facts: card.facts,
    tag: tag === "" ? "" : `${tag} `,
    shortTag: holders.short,
  };
}

function drawCard(canvas: Canvas, box: Area, style: Style, text: CardText): void {
  const { title, facts, tag, shortTag } = text;
  const spareRows = box.height - LINES;
  const face = { ...box, height: spareRows > 0 ? box.height - 1 : LINES };
  // Half rows above and below give the text a margin, and still leave a gap to the next card.
  if (canPaint(canvas.capabilities) && spareRows > 1 && style.background !== undefined) {
    const pixels = new Pixels(box);
    pixels.fill({ x: 0, y: 1, width: box.width, height: 2 * box.height - 2 }, style.background);
    pixels.drawOn(canvas);
  } else {
    canvas.fill(face, style);
  }
  const top = box.y + Math.floor(spareRows / 2);
  [title, ...facts].forEach((line, at) => {
    canvas.put(box.x + 1, top + at, cutTo(line, box.width - 1), { ...style, bold: at === 0 });
  });
  const room = box.width - 2 - widthOf(title);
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
    const cardsTouch = size.height === LINES;
    const style = styleOf(canvas, card, cell, cardsTouch && down % 2 === 1);
    drawCard(canvas, box, style, textOf(scene, card, cell));
    if (cell.cursor && !canPaint(canvas.capabilities)) {
      canvas.put(box.x, box.y + Math.floor((box.height - LINES) / 2), ">", style);
    }
  }
}
