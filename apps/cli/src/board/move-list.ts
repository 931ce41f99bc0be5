/** The moves in a panel. */
import type { LogEntry } from "@games/core";
import type { Snapshot } from "@games/table";
import { moverLabel, moveRows, type ListedMove } from "@games/table/internal";
import { FAINT, WARNING, type Area, type Canvas } from "../terminal/canvas.js";
import { cutTo, widthOf } from "../terminal/text.js";

export interface MoveListOptions {
  /** The whole game, where the scene shows only a part of it. */
  readonly log?: readonly (LogEntry & { readonly sign?: string })[];
  /** How many of them are on the board. The last of those is marked, and kept in sight. */
  readonly ply?: number;
  readonly goTo?: (ply: number) => void;
}

const WIDEST_MOVE = 10;
const WIDEST_NAME = 8;
/** Room for "99.". A space follows it. */
const NARROWEST_NUMBER = 3;
const TWO_MOVES_WIDTH = NARROWEST_NUMBER + 1 + 2 * WIDEST_MOVE;

function textOf(scene: Snapshot, move: ListedMove, width: number): string {
  if (scene.view.cards) return cutTo(move.text, width);
  const name = cutTo(moverLabel(scene, move), WIDEST_NAME);
  // There is room only for the outcome's first word, such as "sunk" without the ship's name.
  const answer = /^\w*/.exec(move.outcome ?? "")?.[0] ?? "";
  return cutTo(`${name} ${move.text} ${answer}`.trim(), width);
}

export function drawMoveList(
  canvas: Canvas,
  scene: Snapshot,
  area: Area,
  options: MoveListOptions = {},
): void {
  const { log = scene.log, ply, goTo } = options;
  const signs: readonly (string | undefined)[] = options.log?.map(({ sign }) => sign) ?? [];
  // Cards have long names, which a narrow list would cut to nothing.
  const isNarrow = scene.view.cards !== undefined && area.width < TWO_MOVES_WIDTH;
  const rows = moveRows(log, scene.view, isNarrow);
  const current = rows.findIndex(({ moves }) =>
    moves.some((move) => move && move.ply + 1 >= (ply ?? Infinity)),
  );
  const latest = Math.max(0, rows.length - area.height);
  const centred = Math.max(0, current - Math.floor(area.height / 2));
  const first = current === -1 ? latest : Math.min(latest, centred);
  const highest = rows.findLast(({ number }) => number !== undefined)?.number ?? 0;
  const numberWidth = Math.max(NARROWEST_NUMBER, `${highest}.`.length);

  rows.slice(first, first + Math.max(0, area.height)).forEach(({ number, moves }, at) => {
    const y = area.y + at;
    const label = number === undefined ? "" : `${number}.`;
    const left = canvas.put(area.x, y, label.padStart(numberWidth), FAINT) + 1;
    const room = area.x + area.width - left;
    const width = moves.length === 1 ? room : Math.min(WIDEST_MOVE, Math.floor(room / 2));
    moves.forEach((move, column) => {
      if (!move) return;
      const x = left + column * width;
      const sign = signs[move.ply] ?? "";
      const gap = column === 0 ? 1 : 0;
      const space = width - sign.length - gap;
      const text = moves.length === 1 ? textOf(scene, move, space) : cutTo(move.text, space);
      const end = canvas.put(x, y, text, { inverse: move.ply + 1 === ply });
      canvas.put(end, y, sign, WARNING);
      if (!goTo) return;
      canvas.onClick({ x, y, width: widthOf(text + sign), height: 1 }, () => {
        goTo(move.ply + 1);
      });
    });
  });
}
