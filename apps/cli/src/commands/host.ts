import { randomBytes } from "node:crypto";
import { Match, parseRecord, type ChosenOptions, type Seat } from "@games/core";
import { checkName, GAME_IDS, HUMAN, type TimeControl } from "@games/table";
import { renderUnicodeCompact } from "uqr";
import { loadGame } from "../catalog.js";
import { sayOnStderr } from "../io/output.js";
import { withPrompter } from "../io/prompter.js";
import { runFullScreen } from "../menu/run.js";
import type { NetworkOptions } from "../net/addresses.js";
import { serveSite } from "../net/site-server.js";
import { playRemoteByLines } from "../play/remote-lines.js";
import { startHosting, type Hosting, type Seating } from "../play/hosting.js";
import { prepareNew, type PreparedGame } from "../play/prepare.js";
import { findHosted } from "../saves/hosted.js";
import { tryReadRecord } from "../saves/open.js";
import { SaveFile } from "../saves/save-file.js";
import { LobbyScreen } from "../screen/lobby-screen.js";
import { hasFullScreen, type DisplayFlags } from "../terminal/capabilities.js";

export interface HostFlags extends DisplayFlags {
  readonly port?: number;
  readonly lan?: true;
  readonly publicUrl?: string;
  readonly resume?: true;
  readonly seat?: Seat;
  readonly name?: string;
  readonly clock?: TimeControl;
  readonly seed?: number;
}

interface Plan {
  readonly game: PreparedGame;
  readonly seating: Seating;
  readonly network: NetworkOptions;
}

const SECRET_BYTES = 16;
const NEW_GAME_FLAGS = ["seat", "name", "clock", "seed"];

async function planNew(source: string, flags: HostFlags, choices: ChosenOptions): Promise<Plan> {
  const { port = 0, lan = false, publicUrl, seat = 1, clock, seed } = flags;
  const name = checkName(flags.name ?? "");
  const namesBySeat = seat === 1 ? ([name, ""] as const) : (["", name] as const);
  const names = name === "" ? undefined : namesBySeat;
  const definition = await loadGame(source);
  const players = [HUMAN, HUMAN] as const;
  const game = prepareNew(source, definition, { players, names, choices, clock }, seed);
  const seating: Seating = {
    secret: randomBytes(SECRET_BYTES).toString("hex"),
    firstSeat: seat,
    hidesChance: seed === undefined,
    history: { rematches: 0, score: [0, 0, 0] },
  };
  return { game, seating, network: { port, lan, publicUrl } };
}

/** A saved file must not be able to run code, so a game's module has to be named again. */
async function planResumed(module: string | undefined, flags: HostFlags): Promise<Plan> {
  const hosted = findHosted(flags.port);
  const { secret, firstSeat, hidesChance, history, choices, file } = hosted;
  const copy = parseRecord(hosted.saved);
  const latest = file === undefined ? undefined : tryReadRecord(file);
  // The game's own file has the latest moves, unless it is gone or now holds another game.
  const record = latest?.seed === copy.seed ? latest : copy;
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
  const { port = hosted.port, lan = hosted.lan, publicUrl = hosted.publicUrl } = flags;
  return {
    game: { source, match, choices, file: new SaveFile(record === latest ? file : undefined) },
    seating: { secret, firstSeat, hidesChance, history },
    network: { port, lan, publicUrl },
  };
}

function adviceFor({ lan, publicUrl }: NetworkOptions): string {
  if (lan || publicUrl !== undefined) return "It opens in a browser, or with games join.";
  return "It works on this machine only: --lan lets others of your network in.";
}

function playOnFullScreen(
  { source, match }: PreparedGame,
  hosting: Hosting,
  advice: string,
  flags: DisplayFlags,
): Promise<void> {
  return runFullScreen(flags, ({ screens, launcher }) => {
    launcher.openSession({
      table: hosting.host,
      review() {
        launcher.openReview(source, Match.resume(match.definition, hosting.table.record));
        return Promise.resolve();
      },
      leave: () => hosting.stop(),
    });
    screens.open(new LobbyScreen(hosting.host, hosting.link, advice, screens));
  });
}

export async function host(
  source: string | undefined,
  flags: HostFlags,
  choices: ChosenOptions,
): Promise<void> {
  if (source === undefined && !flags.resume) {
    throw new Error("name a game to host, or give --resume");
  }
  const forNewGame = [...NEW_GAME_FLAGS.filter((name) => name in flags), ...Object.keys(choices)];
  if (flags.resume && forNewGame.length > 0) {
    throw new Error(`--${forNewGame.join(" and --")} cannot be changed on --resume`);
  }
  const { game, seating, network } =
    flags.resume || source === undefined
      ? await planResumed(source, flags)
      : await planNew(source, flags, choices);
  const hosting = startHosting(game, seating, await serveSite(network));
  const advice = adviceFor(network);
  sayOnStderr(`Send your friend this link: ${hosting.link}`);
  sayOnStderr(advice);
  if (hasFullScreen(flags)) return playOnFullScreen(game, hosting, advice, flags);
  // A screen reader would read the QR code out, block by block.
  if (process.stderr.isTTY && !flags.plain && !flags.ascii) {
    sayOnStderr(renderUnicodeCompact(hosting.link));
  }
  try {
    await withPrompter((prompter) => playRemoteByLines(hosting.host, prompter));
  } finally {
    await hosting.stop();
  }
}
