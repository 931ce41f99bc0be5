/** A table that a friend joins over the network. */
import { stringifyRecord } from "@games/core";
import { Host, linkTo, type Table } from "@games/table";
import { sayOnStderr } from "../io/output.js";
import { time } from "../io/time.js";
import { siteOf } from "../net/addresses.js";
import { admitGuests } from "../net/guest-sockets.js";
import type { Site } from "../net/site-server.js";
import { saveHosted, type Hosted } from "../saves/hosted.js";
import { createLocalTable } from "./local-table.js";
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
  const local = createLocalTable(game, {}, "lines", { isApart: true, hidesChance, history });
  const { table, store } = local;
  const choices: Hosted["choices"] = {};
  for (const [name, value] of Object.entries(game.choices ?? {})) {
    if (value !== undefined) choices[name] = value;
  }

  let lastState: string | undefined;
  const saveForResume = (): void => {
    const { record } = table;
    // Once the game has a file of its own, its moves go there, and only a new path matters here.
    const state = JSON.stringify([store.path ?? record, table.history]);
    if (state === lastState) return;
    try {
      saveHosted({
        ...seating,
        ...site.network,
        history: { ...table.history, score: [...table.history.score] },
        choices,
        file: store.path,
        saved: stringifyRecord(record),
      });
    } catch {
      if (lastState === undefined) {
        sayOnStderr("The data folder cannot be written, so --resume will not find this game.");
      }
    }
    lastState = state;
  };
  saveForResume();
  // This subscribes before the host does, so the guest hears of nothing that has not been saved.
  table.subscribe(saveForResume);
  const host = new Host(table, firstSeat, time);
  admitGuests(site, host, secret);
  return {
    host,
    table,
    link: linkTo(siteOf(site.network), secret),
    async stop() {
      host.close();
      site.server.close();
      site.server.closeAllConnections();
      await local.close();
    },
  };
}
