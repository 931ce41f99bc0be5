import type { Seat, View } from "@games/core";
import type { Action, Reply } from "./actions.js";
import type { Moment } from "./moment.js";
import type { Table } from "./table.js";

/** What a screen may use of a table. It leaves out the record, which has the secrets. */
export interface TableAccess extends Pick<
  Table,
  "snapshot" | "hint" | "subscribe" | "open" | "close"
> {
  /**
   * Carries out an action that was chosen at the moment `seen`, or refuses it. A table on another
   * machine returns a promise.
   */
  act(seat: Seat, action: Action, seen?: Moment): Reply | Promise<Reply>;
  /**
   * What a seat could see after `ply` moves. Undefined if a table on another machine does not
   * answer.
   */
  lookBack(viewer: Seat | undefined, ply: number): View | Promise<View | undefined>;
}
