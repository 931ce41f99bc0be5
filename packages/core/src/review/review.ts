/** Judging the moves of a game against its analysis. */
import { analyse, strongestLevel } from "../analysis.js";
import { Match } from "../match.js";
import { assess, type Assessment } from "./assessment.js";
import type { Line } from "./coach.js";
import { lineOf, pointsLost, verdictByOdds, verdictOn, type ReviewedMove } from "./verdict.js";

/** Shares of an analysis's usual budget. Most moves are plainly sound or plainly bad at a first look. */
const FIRST_LOOK = 0.12;
const SECOND_LOOK = 1;
/** Before a puzzle accepts another move than the best. */
const THIRD_LOOK = 4;
/** A move that seems to lose between so many points of 100 gets the second look. */
const IN_DOUBT = { from: 5, to: 20 };

/** The position after a move. A level may know nothing of a forced one, so that is played too. */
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

/** A likelier shot that is fired later in the same salvo has not been missed. */
function assessByOdds(match: Match, move: string, restOfTurn: readonly string[]): Assessment {
  const assessment = assess(match, move);
  if (assessment.chance === undefined || !restOfTurn.includes(assessment.move)) return assessment;
  return { ...assessment, ...analyse(match).find((each) => !restOfTurn.includes(each.move)) };
}

/** How a move is judged. */
export interface JudgeOptions {
  /** Takes the deeper look, whatever a first one would show. */
  readonly isThorough?: boolean | undefined;
  /** In a game of chance, the moves that its player went on to make in the same turn. */
  readonly restOfTurn?: readonly string[] | undefined;
}

/**
 * The verdict on a move in the match's position, which is left as it was. It is the same whichever
 * moves were judged before, so a game's moves can be shared among threads.
 */
export function judgeMove(
  match: Match,
  move: string,
  { isThorough = false, restOfTurn = [] }: JudgeOptions = {},
): ReviewedMove {
  const { definition } = match;
  // What came of a move rests on secrets or on luck, so only its odds can judge it.
  if (definition.secrets ?? definition.odds) {
    return verdictByOdds(assessByOdds(match, move, restOfTurn));
  }
  let { before, played } = lookAt(match, move, isThorough ? SECOND_LOOK : FIRST_LOOK);
  const lost = pointsLost(match, before, played) ?? 0;
  const canLookDeeper =
    strongestLevel(definition).analyse !== undefined && !(before.proven && played.proven);
  const isInDoubt = isThorough
    ? before.move !== move && lost < IN_DOUBT.from
    : lost >= IN_DOUBT.from && lost < IN_DOUBT.to;
  if (canLookDeeper && isInDoubt) {
    ({ before, played } = lookAt(match, move, isThorough ? THIRD_LOOK : SECOND_LOOK));
  }
  return verdictOn(match, before, played);
}

/**
 * The verdicts on a match's moves, by assessments from elsewhere, such as another engine. It takes
 * one of the position before each move, and of the last one too if the game is not over.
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
