/** Where a practice's new puzzles come from: the player's own games, and then the computer's. */
import {
  isSerious,
  itemAt,
  Match,
  type GameRecord,
  type ReviewedMove,
  type Seat,
} from "@games/core";
import type { Catalog } from "../catalog.js";
import { movesKey } from "../files/saved-state.js";
import { humanSeats } from "../playing/players.js";
import type { Analyst } from "../playing/ports.js";
import { Verdicts } from "../review/verdicts.js";
import type { Puzzle } from "./progress.js";

/** For somebody who has played nothing yet, and names no game. */
const FIRST_GAMES = ["connect-four", "chess", "checkers", "othello"];
/** After so many of the computer's games in a row without a new position, there is none to be had. */
const MOST_FRUITLESS_GAMES = 40;
/** In the winner's moves. */
const PLAIN_LOSS = 3;

/** Thinks for a practice, best on other threads. */
export interface Tutor extends Pick<Analyst, "judge" | "analyse" | "shelf"> {
  /** The task `findPuzzle`. */
  findPuzzle(game: string, seed: number): Promise<GameRecord | undefined>;
}

interface PuzzleSource {
  readonly tutor: Tutor;
  readonly catalog: Catalog;
  /** The keys of the puzzles that must not be set again. More may be added at any time. */
  readonly tried: ReadonlySet<string>;
}

/** What a puzzle keeps of a game: no names, clock or ending. */
function positionIn(
  { format, game, options, seed, players, moves }: GameRecord,
  ply: number,
): GameRecord {
  return { format, game, options, seed, players, assisted: false, moves: moves.slice(0, ply) };
}

/** A short line is easier to learn from than a long one, and then a costly mistake than a cheap one. */
function clearestFirst(a: ReviewedMove, b: ReviewedMove): number {
  return (a.line?.length ?? 0) - (b.line?.length ?? 0) || (b.lost ?? 0) - (a.lost ?? 0);
}

/** Putting off a loss that is in plain sight teaches nothing. */
function isHopeless({ before: { proven } }: ReviewedMove): boolean {
  return proven?.outcome === "loss" && (proven.moves ?? 0) <= PLAIN_LOSS;
}

async function openOwn(record: GameRecord, catalog: Catalog): Promise<Match | undefined> {
  try {
    const match = Match.resume(await catalog.load(record.game), record);
    // Answers in a game that goes on would give its secrets away.
    return match.definition.secrets && !match.outcome ? undefined : match;
  } catch {
    return undefined; // A damaged game is no reason to leave out the others.
  }
}

async function* mistakesIn(
  record: GameRecord,
  { tutor, catalog, tried }: PuzzleSource,
): AsyncGenerator<Puzzle> {
  const seats: Seat[] = humanSeats(record);
  const log = (await openOwn(record, catalog))?.log("all") ?? [];
  const plies = log.flatMap(({ seat, isSecret }, ply) =>
    seats.includes(seat) && !isSecret ? [ply] : [],
  );
  const verdicts = new Verdicts(record, tutor);
  const judged = await Promise.all(
    plies.map(async (ply) => ({ ply, verdict: await verdicts.at(ply) })),
  );
  const mistakes = judged.filter(({ verdict }) => isSerious(verdict) && !isHopeless(verdict));
  mistakes.sort((a, b) => clearestFirst(a.verdict, b.verdict));
  const answers = new Set<string>();
  for (const { ply, verdict } of mistakes) {
    // A move that was overlooked for several turns makes one puzzle.
    if (answers.has(verdict.before.move)) continue;
    answers.add(verdict.before.move);
    const position = positionIn(record, ply);
    if (tried.has(movesKey(position))) continue;
    // Answers get the deepest look, so the mistake must stand up to it too.
    const isConfirmed = isSerious(await tutor.judge(record, ply, true));
    if (isConfirmed) yield { record: position, played: itemAt(log, ply).text };
  }
}

async function* computersPositions(
  games: readonly string[],
  { tutor, tried }: PuzzleSource,
): AsyncGenerator<Puzzle> {
  let fruitless = 0;
  // Starting from the number of tried puzzles skips most of the games that gave those.
  for (let seed = tried.size + 1; fruitless < MOST_FRUITLESS_GAMES; seed++) {
    const record = await tutor.findPuzzle(itemAt(games, seed % games.length), seed);
    const isNew = record !== undefined && !tried.has(movesKey(record));
    fruitless = isNew ? 0 : fruitless + 1;
    if (isNew) yield { record };
  }
}

/** Puzzles that have not been tried. `saved` has the latest game first. */
export async function* newPuzzles(
  saved: readonly GameRecord[],
  game: string | undefined,
  source: PuzzleSource,
): AsyncGenerator<Puzzle> {
  const wanted = game === undefined ? source.catalog.ids : [game];
  const own = saved.filter(
    (record) => wanted.includes(record.game) && humanSeats(record).length > 0,
  );
  for (const record of own) yield* mistakesIn(record, source);
  const played = game === undefined ? [...new Set(own.map((record) => record.game))] : wanted;
  yield* computersPositions(played.length > 0 ? played : FIRST_GAMES, source);
}
