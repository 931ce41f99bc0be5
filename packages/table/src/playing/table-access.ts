import type { Seat, View } from "@games/core";
import type { Action, Reply } from "./actions.js";
import type { Moment } from "./moment.js";
import type { Table } from "./table.js";

/** What a screen may use of a table. It leaves out the record, which has the secrets. */
export interface TableAccess extends Pick<
  Table,
  "snapshot" | "hint" | "subscribe" | "open" | "close"
> {
  /** Does what a seat asked at the moment `seen`, or refuses. A table far away answers later. */
  act(seat: Seat, action: Action, seen?: Moment): Reply | Promise<Reply>;
  /** What a seat could see after so many moves. Undefined if a table far away does not answer. */
  lookBack(viewer: Seat | undefined, ply: number): View | Promise<View | undefined>;
}
