/**
 * Divides a screen among the boards, the panel and the footer. It depends only on the boards'
 * shapes, so nothing moves during a game.
 */
import type { CellRef, View } from "@games/core";
import type { Area, Canvas } from "../terminal/canvas.js";
import { wrap } from "../terminal/text.js";
import { clipGrids, fitGrids, shift, type PlacedGrid } from "./grid-layout.js";

export interface ScreenLayout {
  readonly grids: readonly PlacedGrid[];
  /** Around all the grids. */
  readonly boards: Area;
  /** Beside them, where there is room. */
  readonly panel: Area | undefined;
  /** What the cells' texts mean, for a board that is drawn from them alone. */
  readonly legend: Area;
  /** Three rows for the screen's own words. */
  readonly footer: Area;
  readonly isClipped: boolean;
}

const FOOTER_ROWS = 3;
const PANEL_GAP = 3;
const NARROWEST_PANEL = 16;
const WIDEST_PANEL = 28;
const SHORTEST_PANEL = 12;
/** Under a narrow board, the footer starts further left so as to have this many columns. */
const WANTED_FOOTER_WIDTH = 72;

export function legendOf({ legend, grids }: View, width: number): string[] {
  const drawsItself = grids.every(({ board }) => board !== undefined);
  return legend === undefined || drawsItself ? [] : wrap(legend, width);
}

function boundsOf(grids: readonly PlacedGrid[], { x, y }: Area): Area {
  const right = Math.max(x, ...grids.map(({ whole }) => whole.x + whole.width));
  const bottom = Math.max(y, ...grids.map(({ whole }) => whole.y + whole.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** As large as fits, in the middle of the room. */
export function centreGrids(canvas: Canvas, view: View, room: Area): PlacedGrid[] {
  const grids = fitGrids(view, room, canvas.capabilities) ?? [];
  const { width, height } = boundsOf(grids, room);
  const right = Math.floor((room.width - width) / 2);
  const down = Math.floor((room.height - height) / 2);
  return grids.map((grid) => shift(grid, right, down));
}

/**
 * A single board shrinks to make room for the panel. Two boards do not, since their titles already
 * name the players.
 */
function chooseGrids(canvas: Canvas, view: View, room: Area): PlacedGrid[] | undefined {
  const { capabilities } = canvas;
  const besidePanel = { ...room, width: room.width - PANEL_GAP - NARROWEST_PANEL };
  const shrunk = view.grids.length === 1 ? fitGrids(view, besidePanel, capabilities) : undefined;
  return shrunk ?? fitGrids(view, room, capabilities);
}

export function layOutScreen(canvas: Canvas, view: View, focus?: CellRef): ScreenLayout {
  const legendRows = legendOf(view, canvas.width - 2).length;
  // It leaves a column on each side, the title's row and the row of keys.
  const room = {
    x: 1,
    y: 1,
    width: canvas.width - 2,
    height: canvas.height - 2 - FOOTER_ROWS - legendRows,
  };
  const whole = chooseGrids(canvas, view, room);
  const grids = whole ?? clipGrids(view, room, canvas.capabilities, focus);
  const bounds = boundsOf(grids, room);

  const panelWidth = Math.min(WIDEST_PANEL, room.width - bounds.width - PANEL_GAP);
  const hasPanel = panelWidth >= NARROWEST_PANEL;
  const width = bounds.width + (hasPanel ? PANEL_GAP + panelWidth : 0);
  const height = hasPanel
    ? Math.max(bounds.height, Math.min(room.height, SHORTEST_PANEL))
    : bounds.height;
  const right = Math.floor((room.width - width) / 2);
  const down = Math.floor((room.height - height) / 2);
  const x = room.x + right;
  const y = room.y + down;
  const gap = room.height > height + 1 ? 1 : 0;
  const latestTextX = Math.max(room.x, canvas.width - WANTED_FOOTER_WIDTH);
  const textX = legendRows > 0 ? room.x : Math.min(x, latestTextX);
  const text = { x: textX, y: y + height + gap, width: canvas.width - textX - 1 };
  return {
    grids: grids.map((grid) => shift(grid, right, down + Math.floor((height - bounds.height) / 2))),
    boards: { x, y, width: bounds.width, height },
    panel: hasPanel ? { x: x + bounds.width + PANEL_GAP, y, width: panelWidth, height } : undefined,
    legend: { ...text, height: legendRows },
    footer: { ...text, y: text.y + legendRows, height: FOOTER_ROWS },
    isClipped: !whole,
  };
}
