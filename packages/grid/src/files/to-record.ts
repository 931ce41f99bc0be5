/** Plays a written game by the rules, and makes a record of it. */
import {
  otherSeat,
  type Ending,
  type FileFormat,
  type GameInFile,
  type GameOptions,
  type GameRecord,
  type ParsedMove,
  type PlayableGame,
  type Seat,
} from "@games/core";
import { quote, reasonOf } from "@games/core/text";
import { clockOf, dateOf, endedBy, headingOf, namesOf, otherColour, type Colour } from "./tags.js";
import { chooseGame, faultAt, type ChosenGame, type WrittenGame } from "./written-game.js";

/** A written game at its start. */
export interface Start<G> {
  /** It must go on past any draw that could be claimed. */
  readonly game: G;
  readonly options: GameOptions;
  /** The colour of player 1, for the tags that name the players. */
  readonly firstColour: Colour;
  /** Who has won where the result is 1-0. */
  readonly firstNamed: Seat;
  /** For a file in which a move and its reply share a number. */
  readonly firstMoveNumber?: number;
}

/** The parts of reading a file that differ from one game to another. */
export interface Dialect<G extends PlayableGame> {
  readonly id: string;
  /** The format's name, as people know it. */
  readonly format: string;
  /** The colour that starts a usual game, and is named first. */
  readonly leader: Colour;
  gamesIn(text: string): Iterable<WrittenGame>;
  /** Throws for a bad position, and for a variant that is not played here. */
  start(written: WrittenGame): Start<G>;
  /** Reads one written move. It may give two moves, if the file left out a pass before it. */
  parse(game: G, text: string): ParsedMove;
  canClaimDraw?(game: G): boolean;
}

interface Played {
  readonly moves: string[];
  /** The plies after which a draw could have been claimed. */
  readonly drawPlies: number[];
}

/** The written move at this ply, from 0, as the file would call it: "Black's move 12". */
function nameMove(
  { firstColour, firstNamed, firstMoveNumber }: Start<unknown>,
  ply: number,
): string {
  if (firstMoveNumber === undefined) return `move ${ply + 1}`;
  const colour = ply % 2 === 0 ? firstColour : otherColour(firstColour);
  const halfMoves = firstNamed === 1 ? ply : ply + 1;
  return `${colour}'s move ${firstMoveNumber + Math.floor(halfMoves / 2)}`;
}

function playThrough<G extends PlayableGame>(
  chosen: ChosenGame,
  dialect: Dialect<G>,
  start: Start<G>,
): Played {
  const { game } = start;
  const moves: string[] = [];
  const drawPlies: number[] = [];
  const noteDraw = (): void => {
    if (!game.gameOver() && dialect.canClaimDraw?.(game)) drawPlies.push(moves.length);
  };
  noteDraw();
  for (const [ply, { text, line }] of chosen.written.moves.entries()) {
    const badMove = (reason: string): Error =>
      faultAt(chosen, line, "bad-move", `${nameMove(start, ply)} (${quote(text)}): ${reason}`);
    if (game.gameOver()) throw badMove("the game is over");
    const parsed = dialect.parse(game, text);
    if ("reason" in parsed) throw badMove(parsed.reason);
    for (const move of parsed.moves) {
      const reason = game.whyInvalid(move);
      if (reason !== undefined) throw badMove(reason);
      game.executeMove(move);
      moves.push(move);
      noteDraw();
    }
  }
  return { moves, drawPlies };
}

/**
 * The winner that a result gives, or 0 for a draw. It also reads disc counts, and the 2-0 of PDN.
 * Undefined for `*`, and for 0-0, which means that both players lost.
 */
function winnerBy(result: string | undefined, firstNamed: Seat): 0 | Seat | undefined {
  if (result === undefined) return undefined;
  if (/^(1\/2|½)/.test(result)) return 0;
  const score = /^(\d+) ?[-–:] ?(\d+)$/.exec(result);
  if (!score) return undefined;
  const [first, second] = [Number(score[1]), Number(score[2])];
  if (first === second) return first === 0 ? undefined : 0;
  return first > second ? firstNamed : otherSeat(firstNamed);
}

/** PDN 3.0 ends every game with a star, and has its result only in the tag. */
function resultOf({ result, tags }: WrittenGame): string | undefined {
  return result === undefined || result === "*" ? (tags.get("result") ?? result) : result;
}

/** Whether this is a puzzle. Its result is then the goal to reach, and not how a game ended. */
function isProblem({ moves, tags }: WrittenGame): boolean {
  const hasHeader = tags.size > 1;
  return moves.length === 0 && hasHeader && tags.has("fen") && !tags.has("termination");
}

interface Conclusion {
  readonly ending?: Ending;
  /** True where the game ended in a draw that the rules give. */
  readonly isDrawClaimed?: boolean;
  readonly note?: string;
}

function conclude<G extends PlayableGame>(
  written: WrittenGame,
  { game, firstNamed }: Start<G>,
  { moves, drawPlies }: Played,
): Conclusion {
  const result = resultOf(written);
  const winner = winnerBy(result, firstNamed);
  const itsResult = `its result, ${quote(result ?? "")},`;
  if (game.gameOver()) {
    const fits = winner === undefined || winner === game.determineWinner();
    return fits ? {} : { note: `${itsResult} is left out, since its moves give another` };
  }
  const endsInDraw = drawPlies.at(-1) === moves.length;
  if (endsInDraw && (winner === 0 || result === undefined)) return { isDrawClaimed: true };
  if (winner === undefined) {
    const isOpen = result === undefined || /^[*?]?$/.test(result);
    return isOpen ? {} : { note: `${itsResult} is left out, since it is no win and no draw` };
  }
  if (isProblem(written)) return { note: `${itsResult} is left out, since it has no moves` };
  return { ending: { winner, by: endedBy(written, winner), after: moves.length } };
}

/** Throws a `RecordError` that names the game and the place. */
function toRecord<G extends PlayableGame>(chosen: ChosenGame, dialect: Dialect<G>): GameInFile {
  const { written, index, count } = chosen;
  const { fault } = written;
  if (fault) throw faultAt(chosen, fault.line, "not-a-record", fault.reason);
  let start: Start<G>;
  try {
    start = dialect.start(written);
  } catch (error) {
    throw faultAt(chosen, written.line, "bad-options", reasonOf(error));
  }
  const played = playThrough(chosen, dialect, start);
  const { ending, isDrawClaimed, note } = conclude(written, start, played);
  const lastUnclaimed = played.drawPlies.at(isDrawClaimed ? -2 : -1);

  const record: GameRecord = {
    format: 1,
    game: dialect.id,
    options: {
      ...start.options,
      ...(lastUnclaimed !== undefined && { drawFreePlies: lastUnclaimed + 1 }),
    },
    players: ["human", "human"],
    seed: 0,
    // This keeps other people's games out of the statistics.
    assisted: true,
    moves: played.moves,
    ending,
    clock: clockOf(written),
    started: dateOf(written),
    names: namesOf(written, start.firstColour),
  };
  const notes = [written.note, note].flatMap((each) => (each ? `game ${index}: ${each}` : []));
  return { record, count, notes };
}

export function fileFormatOf<G extends PlayableGame>(dialect: Dialect<G>): FileFormat {
  return {
    name: dialect.format,
    read: (text, index) => toRecord(chooseGame(dialect.gamesIn(text), index), dialect),
    *list(text) {
      for (const written of dialect.gamesIn(text)) yield headingOf(written, dialect.leader);
    },
  };
}
