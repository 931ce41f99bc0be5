/**
 * The schemas in this file say what a view may hold. A guest checks the host's views with them, and
 * the views of a user's own game are checked with them too. The compiler compares them with the
 * types, so a new field or value does not compile until it is added here.
 */
import * as v from "valibot";
import type {
  Blow,
  BoardKind,
  CellMark,
  GridLayout,
  ListedShip,
  Piece,
  Standing,
  ViewCard,
} from "./look.js";
import type { Tone, View, ViewCell, ViewGrid } from "./view.js";

export type Schema<T> = v.GenericSchema<unknown, T>;

/** An object's schema, which must have an entry for each field of the type. */
export function objectOf<T>(entries: { [Key in keyof Required<T>]: Schema<T[Key]> }): Schema<T> {
  return v.object(entries) as Schema<unknown> as Schema<T>;
}

/**
 * A schema for one of some words. They are given as keys, so that a missing one does not compile.
 */
export function oneOf<T extends string>(words: Record<T, true>): Schema<T> {
  return v.picklist(Object.keys(words) as T[]);
}

export const pairOf = <T>(item: Schema<T>): Schema<[T, T]> => v.strictTuple([item, item]);
export const SEAT = v.picklist([1, 2]);

/** The schemas that differ between a view from the network and a view of a user's own game. */
export interface ViewReading {
  readonly label: Schema<string>;
  readonly line: Schema<string>;
  readonly lines: Schema<string>;
  readonly count: Schema<number>;
  readonly share: Schema<number>;
  readonly list: <T>(item: Schema<T>, most?: number) => Schema<T[]>;
  readonly optional: <T>(schema: Schema<T>) => Schema<T | undefined>;
}

const MOST_GRIDS = 10;
const MOST_CARDS_EACH_WAY = 20;
const MOST_FACTS = 2;
const LONGEST_SHIP = 1000;

export function viewSchemas(reading: ViewReading): { cell: Schema<ViewCell>; view: Schema<View> } {
  const { label, line, lines, count, share, list, optional } = reading;
  const colour = oneOf<Piece["colour"]>({
    white: true,
    black: true,
    red: true,
    yellow: true,
    blue: true,
    grey: true,
  });
  const piece = objectOf<Piece>({
    kind: oneOf<Piece["kind"]>({
      disc: true,
      "crowned-disc": true,
      cross: true,
      ring: true,
      ship: true,
      line: true,
      square: true,
      king: true,
      queen: true,
      rook: true,
      bishop: true,
      knight: true,
      pawn: true,
    }),
    colour,
  });
  const cell = objectOf<ViewCell>({
    text: label,
    name: optional(label),
    symbol: optional(label),
    tone: optional(oneOf<Tone>({ red: true, yellow: true, cyan: true, faint: true })),
    highlight: optional(oneOf<NonNullable<ViewCell["highlight"]>>({ last: true, win: true })),
    piece: optional(piece),
    mark: optional(
      oneOf<CellMark>({
        flipped: true,
        check: true,
        miss: true,
        hit: true,
        sunk: true,
        excluded: true,
        aimed: true,
      }),
    ),
    heat: optional(share),
    isAbsent: optional(v.boolean()),
  });
  const ship = objectOf<ListedShip>({
    name: label,
    length: v.pipe(count, v.maxValue(LONGEST_SHIP)),
    state: oneOf<ListedShip["state"]>({ waiting: true, placing: true, afloat: true, sunk: true }),
  });
  const grid = v.pipe(
    objectOf<ViewGrid>({
      title: optional(label),
      columnLabels: list(label),
      rowLabels: list(label),
      cells: list(list(cell)),
      caption: optional(list(line)),
      board: optional(
        oneOf<BoardKind>({
          frame: true,
          felt: true,
          chequered: true,
          sea: true,
          paper: true,
          heaps: true,
        }),
      ),
      layout: optional(oneOf<GridLayout>({ squares: true, hexagons: true, edges: true })),
      borders: optional(pairOf(colour)),
      facing: optional(SEAT),
      marksMoves: optional(v.boolean()),
      owner: optional(SEAT),
      ships: optional(list(ship)),
    }),
    v.check(
      ({ cells, columnLabels }) => cells.every(({ length }) => length <= columnLabels.length),
      "needs one of its columnLabels for each cell of a row",
    ),
  );
  const standing = objectOf<Standing>({
    captured: optional(list(piece)),
    note: optional(label),
    health: optional(v.object({ now: count, most: count })),
  });
  const card = objectOf<ViewCard>({
    move: label,
    name: label,
    facts: list(label, MOST_FACTS),
    holders: list(SEAT, 2),
  });
  const view = objectOf<View>({
    grids: list(grid, MOST_GRIDS),
    status: line,
    legend: optional(lines),
    sides: optional(pairOf(cell)),
    standings: optional(pairOf(standing)),
    rulesInForce: optional(list(line)),
    firstPly: optional(count),
    shortcut: optional(v.object({ label, typed: label })),
    cards: optional(list(list(card, MOST_CARDS_EACH_WAY), MOST_CARDS_EACH_WAY)),
    forecast: optional(line),
    fight: optional(list(objectOf<Blow>({ text: line, health: pairOf(count) }))),
  });
  return { cell, view };
}
