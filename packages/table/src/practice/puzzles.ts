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

/** The games to practise for somebody who has played nothing yet, and who names no game. */
const FIRST_GAMES = ["connect-four", "chess", "checkers", "othello"];
/**
 * The search for puzzles stops after this many of the computer's games in a row give no new one.
 */
const MOST_FRUITLESS_GAMES = 40;
/** A position is hopeless if the other side can force a win within this many of its moves. */
const PLAIN_LOSS = 3;

/** Does the searching for a practice, ideally on other threads. */
export interface Tutor extends Pick<Analyst, "judge" | "analyse" | "shelf"> {
  /** Finds a puzzle in a game that the computer plays against itself. Undefined if it has none. */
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

/**
 * Sorts mistakes for practice. One that a short line shows comes first, since it is easier to learn
 * from. If the lines are equally long, the bigger mistake comes first.
 */
function clearestFirst(a: ReviewedMove, b: ReviewedMove): number {
  return (a.line?.length ?? 0) - (b.line?.length ?? 0) || (b.lost ?? 0) - (a.lost ?? 0);
}

/** Whether every move loses quickly. Finding the slowest loss would teach nothing. */
function isHopeless({ before: { proven } }: ReviewedMove): boolean {
  return proven?.outcome === "loss" && (proven.moves ?? 0) <= PLAIN_LOSS;
}

async function openOwn(record: GameRecord, catalog: Catalog): Promise<Match | undefined> {
  try {
    const match = Match.resume(await catalog.load(record.game), record);
    // Skip an unfinished game with secrets, because the answers to its puzzles would reveal them.
    return match.definition.secrets && !match.outcome ? undefined : match;
  } catch {
    return undefined; // Skip a damaged game, and go on with the others.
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
    // If the player missed the same best move for several turns, make only one puzzle of it.
    if (answers.has(verdict.before.move)) continue;
    answers.add(verdict.before.move);
    const position = positionIn(record, ply);
    if (tried.has(movesKey(position))) continue;
    // Answers are judged with the deepest search, so that search must also see this as a mistake.
    const isConfirmed = isSerious(await tutor.judge(record, ply, true));
    if (isConfirmed) yield { record: position, played: itemAt(log, ply).text };
  }
}

async function* computersPositions(
  games: readonly string[],
  { tutor, tried }: PuzzleSource,
): AsyncGenerator<Puzzle> {
  let fruitless = 0;
  // Earlier puzzles came from the low seeds. Starting after them avoids most repeated work.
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
