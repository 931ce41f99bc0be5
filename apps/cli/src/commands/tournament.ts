import type { ChosenOptions } from "@games/core";
import { checkContestant, runContest, type ContestFlags } from "../arena/contest.js";
import { drawCrossTable, rank } from "../arena/standings.js";
import { loadGame } from "../catalog.js";
import { say } from "../io/output.js";
import { freshSeed } from "../io/seed.js";
import { checkUciOptions } from "../programs/flags.js";

export interface TournamentFlags extends ContestFlags {
  readonly player?: readonly string[];
}

export async function tournament(
  source: string,
  flags: TournamentFlags,
  choices: ChosenOptions,
): Promise<void> {
  const definition = await loadGame(source);
  const players = (flags.player ?? []).map((typed) => checkContestant(definition, typed));
  if (players.length < 2) {
    throw new Error("a tournament needs two players or more; give --player for each");
  }
  checkUciOptions(flags, players, "--player");
  const { games, seed = freshSeed() } = flags;
  const played = await runContest({ source, definition, choices, seed, flags, players });

  const rows = rank(players, played);
  if (flags.json) {
    const standings = rows.map(({ standing }) => standing);
    const pairings = played.map(({ players: pair, tally, score }) => ({
      players: pair,
      ...tally,
      ...score,
    }));
    say(JSON.stringify({ game: definition.id, players, games, seed, standings, pairings }));
    return;
  }
  say(`${definition.title}, ${games} games for each pair, seed ${seed}`);
  say("A row has its player's points against each column's, with a draw as half.\n");
  say(drawCrossTable(rows).join("\n"));
}
