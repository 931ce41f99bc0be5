import type { Choices } from "@games/core";
import { loadGame } from "../catalog.js";
import { say } from "../io/output.js";
import { Progress } from "../io/progress.js";
import { checkPlayer, HUMAN } from "@games/table";
import { freshSeed } from "../play/table.js";
import { Pool } from "../workers/pool.js";

export interface ArenaFlags {
  readonly p1: string;
  readonly p2: string;
  readonly games: number;
  readonly seed?: number;
  readonly opening?: number;
  readonly jobs?: number;
  readonly json?: true;
}

const Z_95 = 1.96;
/** Games handed to the pool at once. */
const IN_FLIGHT = 512;

/** Wilson's interval. Draws lower the true variance, so with them it errs on the wide side. */
function interval(score: number, games: number): [number, number] {
  const spread = Z_95 ** 2 / games;
  const centre = (score + spread / 2) / (1 + spread);
  const reach =
    (Z_95 * Math.sqrt((score * (1 - score)) / games + spread / (4 * games))) / (1 + spread);
  return [Math.max(0, centre - reach), Math.min(1, centre + reach)];
}

export async function arena(source: string, flags: ArenaFlags, choices: Choices): Promise<void> {
  const definition = await loadGame(source);
  const contestants = [
    checkPlayer(definition, flags.p1),
    checkPlayer(definition, flags.p2),
  ] as const;
  if (contestants.includes(HUMAN))
    throw new Error("the arena is for computer players; use games play");
  const { games, seed = freshSeed(), opening: openingMoves = definition.openingMoves ?? 0 } = flags;

  const tally: [draws: number, first: number, second: number] = [0, 0, 0];
  const pool = new Pool(flags.jobs);
  const progress = new Progress("games");
  progress.expect(games);
  let next = 0;
  async function playOn(): Promise<void> {
    while (next < games) {
      const winner = await pool.run("arena", {
        source,
        choices,
        contestants,
        seed,
        index: next++,
        openingMoves,
      });
      tally[winner]++;
      progress.advance();
    }
  }
  try {
    await Promise.all(Array.from({ length: IN_FLIGHT }, playOn));
  } finally {
    next = games;
    progress.stop();
    await pool.close();
  }

  const [draws, ...wins] = tally;
  const score = (wins[0] + draws / 2) / games;
  const bounds = interval(score, games);
  if (flags.json) {
    say(
      JSON.stringify({
        game: definition.id,
        players: contestants,
        games,
        seed,
        wins,
        draws,
        score,
        interval: bounds,
      }),
    );
    return;
  }
  const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
  say(`${definition.title}, ${games} games, seed ${seed}`);
  say(`${contestants[0]} won ${wins[0]}, ${contestants[1]} won ${wins[1]}, ${draws} drawn`);
  say(
    `${contestants[0]} scores ${percent(score)} (95% interval ${bounds.map(percent).join(" to ")})`,
  );
}
