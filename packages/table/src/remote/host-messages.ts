/**
 * What a guest takes from a host, which it has no reason to trust. Sizes are bounded, every text is
 * made safe to print, and a field that this release does not know is dropped.
 */
import { printable, visible, visibleName } from "@games/core/text";
import * as v from "valibot";
import { SEATS } from "../playing/seats.js";
import { OFFER_KINDS } from "../playing/snapshot.js";
import { COUNT, MOMENT, readMessage } from "./protocol.js";

const LONGEST_LINE = 4000;
const LONGEST_LABEL = 200;
const LARGEST_SIDE = 1000;
const LONGEST_LIST = 1_000_000;
const MOST_GRIDS = 10;
const MOST_CARD_ROWS = 20;
const MOST_CARDS_IN_A_ROW = 20;
const MOST_FACTS = 2;

type Schema<T> = v.GenericSchema<unknown, T>;

const textOf = (most: number): Schema<string> =>
  v.pipe(v.string(), v.maxLength(most), v.transform(visible));
const listOf = <T>(item: Schema<T>, most = LARGEST_SIDE): Schema<T[]> =>
  v.pipe(v.array(item), v.maxLength(most));
const pairOf = <T>(item: Schema<T>): Schema<[T, T]> => v.strictTuple([item, item]);
/**
 * For how a thing looks. A later release may have more looks, so an unknown one is dropped, and the
 * cell's text is shown.
 */
const ifKnown = <T>(schema: Schema<T>): Schema<T | undefined> =>
  v.fallback(v.optional(schema), undefined);

const LINE = textOf(LONGEST_LINE);
const LABEL = textOf(LONGEST_LABEL);
const NAME = v.pipe(v.string(), v.maxLength(LONGEST_LABEL), v.transform(visibleName));
const SEAT = v.picklist([1, 2]);
const SIDE = v.pipe(COUNT, v.maxValue(LARGEST_SIDE));

const PIECE = v.object({
  kind: v.picklist([
    "disc",
    "crowned-disc",
    "cross",
    "ring",
    "ship",
    "king",
    "queen",
    "rook",
    "bishop",
    "knight",
    "pawn",
  ]),
  colour: v.picklist(["white", "black", "red", "yellow", "blue", "grey"]),
});

const CELL = v.object({
  text: LABEL,
  name: v.optional(LABEL),
  symbol: v.optional(LABEL),
  tone: ifKnown(v.picklist(["red", "yellow", "cyan", "faint"])),
  highlight: ifKnown(v.picklist(["last", "win"])),
  piece: ifKnown(PIECE),
  mark: ifKnown(v.picklist(["flipped", "check", "miss", "hit", "sunk", "excluded", "aimed"])),
  heat: ifKnown(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
});

const SHIP = v.object({
  name: LABEL,
  length: SIDE,
  state: v.picklist(["waiting", "placing", "afloat", "sunk"]),
});

const GRID = v.pipe(
  v.object({
    title: v.optional(LABEL),
    columnLabels: listOf(LABEL),
    rowLabels: listOf(LABEL),
    cells: listOf(listOf(CELL)),
    caption: v.optional(listOf(LINE)),
    board: ifKnown(v.picklist(["frame", "felt", "chequered", "sea", "paper", "heaps"])),
    facing: v.optional(SEAT),
    marksMoves: v.optional(v.boolean()),
    owner: v.optional(SEAT),
    ships: ifKnown(listOf(SHIP)),
  }),
  v.check(({ cells, columnLabels }) => cells.every(({ length }) => length <= columnLabels.length)),
);

const STANDING = v.object({
  captured: ifKnown(listOf(PIECE)),
  note: v.optional(LABEL),
  health: v.optional(v.object({ now: COUNT, most: COUNT })),
});

const CARD = v.object({
  move: LABEL,
  name: LABEL,
  facts: listOf(LABEL, MOST_FACTS),
  holders: listOf(SEAT, SEATS.length),
});

const VIEW = v.object({
  grids: listOf(GRID, MOST_GRIDS),
  status: LINE,
  legend: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_LINE), v.transform(printable))),
  sides: v.optional(pairOf(CELL)),
  standings: v.optional(pairOf(STANDING)),
  rulesInForce: v.optional(listOf(LINE)),
  firstPly: v.optional(COUNT),
  shortcut: v.optional(v.object({ label: LABEL, typed: LABEL })),
  cards: v.optional(listOf(listOf(CARD, MOST_CARDS_IN_A_ROW), MOST_CARD_ROWS)),
  forecast: v.optional(LINE),
  fight: v.optional(listOf(v.object({ text: LINE, health: pairOf(COUNT) }))),
});

const CELLS = listOf(v.object({ grid: SIDE, row: SIDE, column: SIDE }));
const GESTURE = v.object({
  move: LABEL,
  path: CELLS,
  covers: v.optional(CELLS),
  variant: v.optional(LABEL),
  becomes: v.optional(CELL),
});

const SNAPSHOT = v.object({
  game: LABEL,
  title: LABEL,
  rules: LINE,
  hasSecrets: v.boolean(),
  viewer: SEAT,
  players: pairOf(v.literal("human")),
  names: v.optional(pairOf(NAME)),
  score: v.optional(v.strictTuple([COUNT, COUNT, COUNT])),
  view: VIEW,
  log: listOf(
    v.object({
      seat: SEAT,
      text: LINE,
      hidden: v.boolean(),
      isSecret: v.optional(v.boolean(), false),
      outcome: v.optional(LINE),
      isOutcomeOfTurn: v.optional(v.boolean(), false),
    }),
    LONGEST_LIST,
  ),
  canUndo: v.optional(v.boolean()),
  canRedo: v.optional(v.boolean()),
  mover: v.optional(SEAT),
  outcome: v.optional(
    v.object({
      winner: v.picklist([0, 1, 2]),
      by: v.picklist(["rules", "resignation", "agreement", "time", "forfeit"]),
    }),
  ),
  clocks: v.optional(
    v.object({ leftMs: pairOf(COUNT), incrementMs: COUNT, isRunning: v.boolean() }),
  ),
  offers: v.object({
    draw: v.optional(SEAT),
    undo: v.optional(SEAT),
    rematch: v.optional(SEAT),
    declined: v.optional(v.picklist(OFFER_KINDS)),
    declinedBy: v.optional(SEAT),
  }),
  turn: v.optional(
    v.object({
      legalMoves: listOf(LABEL, LONGEST_LIST),
      typedMoves: listOf(LABEL, LONGEST_LIST),
      gestures: listOf(GESTURE, LONGEST_LIST),
      help: LINE,
    }),
  ),
});

const REPLY = v.object({
  refused: v.optional(v.picklist(["illegal-move", "out-of-turn", "game-over", "nothing-to-do"])),
  message: v.optional(LINE),
});

export const STATE = v.object({
  type: v.literal("state"),
  at: MOMENT,
  snapshot: SNAPSHOT,
  // The game's file. It comes only once the game is over.
  saved: v.optional(v.string()),
  // The file of the game before, for a guest that was away when that one ended.
  earlier: v.optional(v.string()),
});
export type StateMessage = v.InferOutput<typeof STATE>;

const HOST_MESSAGE = v.variant("type", [
  STATE,
  v.object({ type: v.literal("look-back"), ply: COUNT, view: VIEW }),
  v.object({ type: v.literal("reply"), reply: REPLY }),
  v.object({ type: v.literal("pong") }),
]);
export type HostMessage = v.InferOutput<typeof HOST_MESSAGE>;

export const readHostMessage = (text: string): HostMessage | string =>
  readMessage(HOST_MESSAGE, text);
