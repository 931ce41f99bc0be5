/**
 * What a guest takes from a host, which it has no reason to trust. Sizes are bounded, every text is
 * made safe to print, and a field that this release does not know is dropped.
 */
import type { CellRef, Gesture, LogEntry, Outcome, Seat } from "@games/core";
import { objectOf, oneOf, pairOf, SEAT, viewSchemas, type Schema } from "@games/core/internal";
import { printable, visible, visibleName } from "@games/core/text";
import * as v from "valibot";
import {
  OFFER_KINDS,
  type Clocks,
  type MoverInfo,
  type Offers,
  type Snapshot,
} from "../playing/snapshot.js";
import { COUNT, MOMENT, readMessage } from "./protocol.js";

const LONGEST_LINE = 4000;
const LONGEST_LABEL = 200;
const LARGEST_SIDE = 1000;
const LONGEST_LIST = 1_000_000;

const textOf = (most: number): Schema<string> =>
  v.pipe(v.string(), v.maxLength(most), v.transform(visible));
const listOf = <T>(item: Schema<T>, most = LARGEST_SIDE): Schema<T[]> =>
  v.pipe(v.array(item), v.maxLength(most));
/**
 * An optional field whose value is dropped if it is unknown. A newer host may send a new kind of
 * piece, for example, and the cell's text is then shown instead.
 */
const ifKnown = <T>(schema: Schema<T>): Schema<T | undefined> =>
  v.fallback(v.optional(schema), undefined);

const LINE = textOf(LONGEST_LINE);
const LABEL = textOf(LONGEST_LABEL);
const NAME = v.pipe(v.string(), v.maxLength(LONGEST_LABEL), v.transform(visibleName));
const SIDE = v.pipe(COUNT, v.maxValue(LARGEST_SIDE));

const { cell: CELL, view: VIEW } = viewSchemas({
  label: LABEL,
  line: LINE,
  lines: v.pipe(v.string(), v.maxLength(LONGEST_LINE), v.transform(printable)),
  count: COUNT,
  share: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  list: listOf,
  optional: ifKnown,
});

const CELLS = listOf(objectOf<CellRef>({ grid: SIDE, row: SIDE, column: SIDE }));
const GESTURE = objectOf<Gesture>({
  move: LABEL,
  path: CELLS,
  covers: v.optional(CELLS),
  variant: v.optional(LABEL),
  becomes: v.optional(CELL),
});

const LOG_ENTRY = objectOf<LogEntry>({
  seat: SEAT,
  text: LINE,
  hidden: v.boolean(),
  isSecret: v.optional(v.boolean(), false),
  outcome: v.optional(LINE),
  isOutcomeOfTurn: v.optional(v.boolean(), false),
});

const OUTCOME = objectOf<Outcome>({
  winner: v.picklist([0, 1, 2]),
  by: oneOf<Outcome["by"]>({
    rules: true,
    resignation: true,
    agreement: true,
    time: true,
    forfeit: true,
  }),
});

const OFFERS = objectOf<Offers>({
  draw: v.optional(SEAT),
  undo: v.optional(SEAT),
  rematch: v.optional(SEAT),
  declined: v.optional(v.picklist(OFFER_KINDS)),
  declinedBy: v.optional(SEAT),
});

const TURN = objectOf<Omit<MoverInfo, "uciPosition">>({
  legalMoves: listOf(LABEL, LONGEST_LIST),
  typedMoves: listOf(LABEL, LONGEST_LIST),
  gestures: listOf(GESTURE, LONGEST_LIST),
  help: LINE,
});

/** The fields of a snapshot that a guest fills in for itself. */
type GuestsOwn =
  "you" | "connection" | "hasHostLeft" | "sending" | "moment" | "options" | "isTurned";

const SNAPSHOT = objectOf<Omit<Snapshot, GuestsOwn> & { readonly viewer: Seat }>({
  game: LABEL,
  title: LABEL,
  rules: LINE,
  hasSecrets: v.boolean(),
  viewer: SEAT,
  players: pairOf(v.literal("human")),
  names: v.optional(pairOf(NAME)),
  score: v.optional(v.strictTuple([COUNT, COUNT, COUNT])),
  view: VIEW,
  log: listOf(LOG_ENTRY, LONGEST_LIST),
  canUndo: v.optional(v.boolean()),
  canRedo: v.optional(v.boolean()),
  mover: v.optional(SEAT),
  outcome: v.optional(OUTCOME),
  clocks: v.optional(
    objectOf<Clocks>({ leftMs: pairOf(COUNT), incrementMs: COUNT, isRunning: v.boolean() }),
  ),
  offers: OFFERS,
  turn: v.optional(TURN),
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
