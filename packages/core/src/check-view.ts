/**
 * Checks a view before a screen draws it. A game that is written in JavaScript can put anything in
 * its view, and an error that names the field helps more than a crash in the drawing code.
 */
import * as v from "valibot";
import { viewSchemas, type Schema } from "./view-schema.js";
import type { Gesture, View } from "./view.js";

/**
 * An optional field that also takes `false`, 0 or null to mean "left out". JavaScript authors often
 * write `piece: isTaken && disc`, which gives such a value for an empty cell.
 */
function optional<T>(schema: Schema<T>): Schema<T | undefined> {
  const absentIfFalsy = v.transform((value: unknown): unknown => value || undefined);
  return v.optional(v.pipe(v.unknown(), absentIfFalsy, v.optional(schema)));
}

let viewSchema: Schema<View> | undefined;

/** Returns the view as it is. Throws a `TypeError` that names the field that is wrong. */
export function checkView(view: View): View {
  viewSchema ??= viewSchemas({
    label: v.string(),
    line: v.string(),
    lines: v.string(),
    count: v.number(),
    share: v.number(),
    list: (item) => v.array(item),
    optional,
  }).view;
  const [issue] = v.safeParse(viewSchema, view, { abortEarly: true }).issues ?? [];
  if (!issue) return view;
  const path = v.getDotPath(issue);
  const field = path === null ? "the view" : `the view's ${path.replace(/\.(\d+)/g, "[$1]")}`;
  if (issue.type === "check") throw new TypeError(`${field} ${issue.message}`);
  if (issue.input === undefined) throw new TypeError(`${field} is missing`);
  const expected = issue.expected?.replace(/^\((.*)\)$/, "one of $1").replaceAll(" |", ",");
  const isHexagonal = path?.endsWith(".board") === true && issue.received.includes("hex");
  const advice = isHexagonal ? '; for hexagons, write layout: "hexagons"' : "";
  throw new TypeError(
    `${field} is ${issue.received}, but must be ${expected ?? "another value"}${advice}`,
  );
}

/** Returns the gestures as they are. Throws a `TypeError` for one whose path is not a list of cells. */
export function checkGestures(gestures: Gesture[]): Gesture[] {
  const path = v.array(v.object({ grid: v.number(), row: v.number(), column: v.number() }));
  if (v.is(v.array(v.object({ move: v.string(), path })), gestures)) return gestures;
  throw new TypeError(
    'gestures must return a list such as [{ move: "a1", path: [{ grid: 0, row: 0, column: 0 }] }]',
  );
}
