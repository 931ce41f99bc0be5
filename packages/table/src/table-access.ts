import type { Seat } from "@games/core";
import type { Action, Reply } from "./actions.js";
import type { Table } from "./table.js";

/** What a screen may use of a table. It leaves out the record, which has the secrets. */
export interface TableAccess extends Pick<
  Table,
  "snapshot" | "hint" | "subscribe" | "open" | "close"
> {
  /** Does what a seat asks, or refuses. A table that is far away answers later. */
  act(seat: Seat, action: Action): Reply | Promise<Reply>;
}
