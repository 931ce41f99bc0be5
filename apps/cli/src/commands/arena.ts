import type { ChosenOptions } from "@games/core";
import { checkContestant, runContest, type ContestFlags } from "../arena/contest.js";
import { describeInterval, percent } from "../arena/standings.js";
import { loadGame } from "../catalog.js";
import { say } from "../io/output.js";
import { freshSeed } from "../io/seed.js";
import { checkUciOptions } from "../programs/flags.js";

export interface ArenaFlags extends ContestFlags {
  readonly p1: string;
  readonly p2: string;
}

export async function arena(
  source: string,
  flags: ArenaFlags,
  choices: ChosenOptions,
): Promise<void> {
  const definition = await loadGame(source);
  const first = checkContestant(definition, flags.p1);
  const second = checkContestant(definition, flags.p2);
  const players = [first, second] as const;
  checkUciOptions(flags, players, "--p1 or --p2");
  const { games, seed = freshSeed() } = flags;
  const [pairing] = await runContest({ source, definition, choices, seed, flags, players });
  if (!pairing) throw new Error("no games were played");

  const { tally, score } = pairing;
  const { wins, draws, forfeits } = tally;
  if (flags.json) {
    const result = { game: definition.id, players, games, seed, wins, draws, ...score, forfeits };
    say(JSON.stringify(result));
    return;
  }
  say(`${definition.title}, ${games} games, seed ${seed}`);
  say(`${first} won ${wins[0]}, ${second} won ${wins[1]}, ${draws} drawn`);
  if (forfeits[0] + forfeits[1] > 0) {
    say(`${first} forfeited ${forfeits[0]}, ${second} forfeited ${forfeits[1]}`);
  }
  say(`${first} scores ${percent(score.score)} (95% interval ${describeInterval(score)})`);
}
