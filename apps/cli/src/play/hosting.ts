/** A table that a friend joins over the network. */
import { stringifyRecord } from "@games/core";
import { Host, linkTo, type Table } from "@games/table";
import { complain } from "../io/output.js";
import { time } from "../io/time.js";
import { siteOf } from "../net/addresses.js";
import { admitGuests } from "../net/guest-sockets.js";
import type { Site } from "../net/site-server.js";
import { keepHosted, type Hosted } from "../saves/hosted.js";
import { layTable } from "./lay-table.js";
import type { PreparedGame } from "./prepare.js";

export type Seating = Pick<Hosted, "secret" | "firstSeat" | "hidesChance" | "history">;

export interface Hosting {
  readonly host: Host;
  readonly table: Table;
  readonly link: string;
  stop(): Promise<void>;
}

export function startHosting(game: PreparedGame, seating: Seating, site: Site): Hosting {
  const { secret, firstSeat, hidesChance, history } = seating;
  const laid = layTable(game, {}, "lines", { isApart: true, hidesChance, history });
  const { table, store } = laid;
  const choices = Object.fromEntries(
    Object.entries(game.choices ?? {}).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, value]],
    ),
  );

  let kept: string | undefined;
  const keep = (): void => {
    const { record } = table;
    // Moves go to the game's own file, so this one is written only when that has another name.
    const key = JSON.stringify([store.path ?? record, table.history]);
    if (key === kept) return;
    try {
      keepHosted({
        ...seating,
        ...site.reach,
        history: { ...table.history, score: [...table.history.score] },
        choices,
        file: store.path,
        saved: stringifyRecord(record),
      });
    } catch {
      if (kept === undefined)
        complain("The data folder cannot be written, so --resume will not find this game.");
    }
    kept = key;
  };
  keep();
  // This comes before the host's own subscription, so nothing is told to the guest before it is kept.
  table.subscribe(keep);
  const host = new Host(table, firstSeat, time);
  admitGuests(site, host, secret);
  return {
    host,
    table,
    link: linkTo(siteOf(site.reach), secret),
    async stop() {
      host.close();
      site.server.close();
      site.server.closeAllConnections();
      await laid.clear();
    },
  };
}
