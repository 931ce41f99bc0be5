/** Judging the moves of a game against its analysis. */
import { analyse, strongestLevel } from "../analysis.js";
import { Match } from "../match.js";
import { assess, type Assessment } from "./assessment.js";
import type { Line } from "./coach.js";
import { lineOf, pointsLost, verdictByOdds, verdictOn, type ReviewedMove } from "./verdict.js";

/**
 * How much of an analysis's usual budget each search of a move gets. The first look is quick,
 * because it is enough to show that most moves are clearly good or clearly bad.
 */
const FIRST_LOOK = 0.12;
const SECOND_LOOK = 1;
/** The deepest search. A puzzle uses it before it accepts a move other than the best one. */
const THIRD_LOOK = 4;
/** If the first look says that a move loses this many percentage points, it gets a second look. */
const IN_DOUBT = { from: 5, to: 20 };

/**
 * Scores a move by assessing the position after it. If only one reply is legal, a level may return
 * it without any score. That reply is then played too, and the next position is assessed.
 */
function assessAfter(match: Match, move: string, effort: number): Line {
  match.play(move);
  let after = match.outcome ? undefined : assess(match, undefined, effort);
  const isUnknown =
    after && !after.proven && after.estimate === undefined && after.score === undefined;
  if (after && isUnknown && match.game.legalMoves().length === 1) {
    const { moves, ...prospects } = assessAfter(match, after.move, effort);
    after = { ...after, ...prospects, replies: moves.slice(1) };
  }
  match.undo();
  return lineOf(match, move, after);
}

function lookAt(match: Match, move: string, effort: number): { before: Assessment; played: Line } {
  const before = assess(match, undefined, effort);
  const { proven, score, estimate, replies = [] } = before;
  const isKnown = before.move === move && !proven && estimate !== undefined;
  const played: Line = isKnown
    ? { moves: [move, ...replies], score, estimate }
    : assessAfter(match, move, effort);
  return { before, played };
}

/**
 * Assesses a move by its odds. In a salvo, the player may fire the best shot later in the same
 * turn. That is no mistake, so the move is compared with the best shot that is not fired later.
 */
function assessByOdds(match: Match, move: string, restOfTurn: readonly string[]): Assessment {
  const assessment = assess(match, move);
  if (assessment.chance === undefined || !restOfTurn.includes(assessment.move)) return assessment;
  return { ...assessment, ...analyse(match).find((each) => !restOfTurn.includes(each.move)) };
}

/** How a move is judged. */
export interface JudgeOptions {
  /** True to start with the deeper search, even if a quick one would give a clear verdict. */
  readonly isThorough?: boolean | undefined;
  /** In a game of chance, the moves that its player went on to make in the same turn. */
  readonly restOfTurn?: readonly string[] | undefined;
}

/**
 * Judges a move in the match's current position, and leaves the match as it was. The verdict does
 * not depend on which moves were judged before, so several threads can share one game's moves.
 */
export function judgeMove(
  match: Match,
  move: string,
  { isThorough = false, restOfTurn = [] }: JudgeOptions = {},
): ReviewedMove {
  const { definition } = match;
  // The result of such a move depends on secrets or on luck, so it is judged only by its odds.
  if (definition.secrets ?? definition.odds) {
    return verdictByOdds(assessByOdds(match, move, restOfTurn));
  }
  // A level without an analysis of its own, such as tree search, is too unsteady for a quick look.
  const hasAnalysis = strongestLevel(definition).analyse !== undefined;
  let { before, played } = lookAt(
    match,
    move,
    isThorough || !hasAnalysis ? SECOND_LOOK : FIRST_LOOK,
  );
  const lost = pointsLost(match, before, played) ?? 0;
  const canLookDeeper = hasAnalysis && !(before.proven && played.proven);
  const isInDoubt = isThorough
    ? before.move !== move && lost < IN_DOUBT.from
    : lost >= IN_DOUBT.from && lost < IN_DOUBT.to;
  if (canLookDeeper && isInDoubt) {
    ({ before, played } = lookAt(match, move, isThorough ? THIRD_LOOK : SECOND_LOOK));
  }
  return verdictOn(match, before, played);
}

/**
 * Judges all of a match's moves from assessments that were made elsewhere, such as by another
 * engine. `assessments` needs one for the position before each move. If the game is not over, it
 * also needs one for the last position.
 */
export function reviewMoves(
  { definition, record }: Match,
  assessments: readonly Assessment[],
): ReviewedMove[] {
  const position = Match.resume(definition, { ...record, moves: [], ending: undefined });
  return record.moves.flatMap((move, ply) => {
    const before = assessments[ply];
    if (!before) return [];
    if (definition.secrets ?? definition.odds) return verdictByOdds(before);
    const verdict = verdictOn(position, before, lineOf(position, move, assessments[ply + 1]));
    position.play(move);
    return verdict;
  });
}
