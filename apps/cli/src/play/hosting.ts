/** A table that a friend joins over the network. */
import { Match } from "@games/core";
import { GAME_IDS, Host, type Table } from "@games/table";
import { linkTo } from "@games/table/internal";
import { loadGame } from "../catalog.js";
import { sayOnStderr } from "../io/output.js";
import { time } from "../io/time.js";
import { siteOf, type NetworkOptions } from "../net/addresses.js";
import { admitGuests } from "../net/guest-sockets.js";
import { serveSite } from "../net/site-server.js";
import { HostedStore } from "../saves/hosted-store.js";
import { claimPort, type Hosted } from "../saves/hosted.js";
import { SaveFile } from "../saves/save-file.js";
import { createLocalTable } from "./local-table.js";
import type { PreparedGame } from "./prepare.js";

export type Seating = Pick<Hosted, "secret" | "firstSeat" | "hidesChance" | "history">;

/** A game that is ready to be hosted. */
export interface HostingPlan {
  readonly game: PreparedGame;
  readonly seating: Seating;
  readonly network: NetworkOptions;
}

export interface Hosting {
  readonly game: PreparedGame;
  readonly host: Host;
  readonly table: Table;
  readonly link: string;
  /** A sentence on where the link works. */
  readonly advice: string;
  stop(): Promise<void>;
}

/**
 * Plans how to resume a hosted game. A saved file must not be able to run code, so a game that is
 * not built in needs its `module` to be named again.
 */
export async function planResumed(
  hosted: Hosted,
  module?: string,
  changes: Partial<NetworkOptions> = {},
): Promise<HostingPlan> {
  const { secret, firstSeat, hidesChance, history, choices, file, record } = hosted;
  if (module === undefined && !GAME_IDS.includes(record.game)) {
    throw new Error(
      "the hosted game is not built in; name its module: games host ./game.js --resume",
    );
  }
  const source = module ?? record.game;
  const definition = await loadGame(source);
  if (definition.id !== record.game) {
    throw new Error(
      `the game that was hosted last is not ${definition.title}; give --resume alone`,
    );
  }
  const match = Match.resume(definition, record);
  const { port = hosted.port, lan = hosted.lan, publicUrl = hosted.publicUrl } = changes;
  return {
    game: { source, match, choices, file: new SaveFile(file) },
    seating: { secret, firstSeat, hidesChance, history },
    network: { port, lan, publicUrl },
  };
}

function adviceFor({ lan, publicUrl }: NetworkOptions): string {
  if (lan || publicUrl !== undefined) return "It opens in a browser, or with games join.";
  return "It works on this machine only: --lan lets others of your network in.";
}

export async function startHosting({ game, seating, network }: HostingPlan): Promise<Hosting> {
  const site = await serveSite(network);
  const { secret, firstSeat, hidesChance, history } = seating;
  const choices: Hosted["choices"] = {};
  for (const [name, value] of Object.entries(game.choices ?? {})) {
    if (value !== undefined) choices[name] = value;
  }
  try {
    claimPort(site.network.port, secret);
  } catch {
    // A folder that cannot be written does not stop the game. The first save says so.
  }
  const hasSecrets = game.match.definition.secrets !== undefined;
  const store: HostedStore = new HostedStore(game.file, hasSecrets, () => {
    const { score, ...counts } = table.history;
    return { ...seating, ...site.network, history: { ...counts, score: [...score] }, choices };
  });
  const options = { isRemote: true, usesFreshSeeds: hidesChance, history };
  const local = createLocalTable(game, {}, "lines", options, store);
  const { table } = local;
  // A hosted game has an entry before its first move, or Continue could not bring its link back.
  const warning = store.save(table.record);
  if (warning !== undefined) sayOnStderr(warning);
  // This subscribes before the host does, so the guest hears of nothing that has not been saved.
  table.subscribe(() => {
    const isRematch = store.path === undefined;
    if (isRematch) store.save(table.record);
    else store.keep(table.record);
  });

  const host = new Host(table, firstSeat, time);
  admitGuests(site, host, secret);
  return {
    game,
    host,
    table,
    link: linkTo(siteOf(site.network), secret),
    advice: adviceFor(network),
    async stop() {
      host.close();
      site.server.close();
      site.server.closeAllConnections();
      await local.close();
    },
  };
}
