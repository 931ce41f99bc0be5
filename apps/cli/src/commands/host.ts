import { randomBytes } from "node:crypto";
import type { ChosenOptions, Seat } from "@games/core";
import type { TimeControl } from "@games/table";
import { checkName, HUMAN } from "@games/table/internal";
import { loadGame } from "../catalog.js";
import { playHosted } from "../menu/run.js";
import { planResumed, type HostingPlan, type Seating } from "../play/hosting.js";
import { prepareNew } from "../play/prepare.js";
import { findHosted } from "../saves/hosted.js";
import { loadSettings } from "../saves/settings.js";
import type { DisplayFlags } from "../terminal/capabilities.js";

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

const SECRET_BYTES = 16;
const NEW_GAME_FLAGS = ["seat", "name", "clock", "seed"];

async function planNew(
  source: string,
  flags: HostFlags,
  choices: ChosenOptions,
): Promise<HostingPlan> {
  const { port = 0, lan = false, publicUrl, seat = 1, clock, seed } = flags;
  const name = checkName(flags.name ?? loadSettings().name);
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
  const plan =
    flags.resume || source === undefined
      ? await planResumed(findHosted(flags.port), source, flags)
      : await planNew(source, flags, choices);
  await playHosted(plan, flags);
}
