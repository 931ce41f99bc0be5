import { randomInt } from "node:crypto";
import { Match, type Choices } from "@games/core";
import { loadGame } from "../catalog.js";
import { playByLines } from "../play/line-mode.js";
import { checkPlayer } from "../play/players.js";

export interface PlayFlags {
  readonly p1: string;
  readonly p2: string;
  readonly seed?: number;
}

export async function play(game: string, flags: PlayFlags, choices: Choices): Promise<void> {
  const definition = await loadGame(game);
  const players = [checkPlayer(definition, flags.p1), checkPlayer(definition, flags.p2)] as const;
  await playByLines(
    Match.start(definition, { seed: flags.seed ?? randomInt(2 ** 32), players, choices }),
  );
}
