/** The verdict on one move, from the assessments of the positions before and after it. */
import { analyse } from "../analysis.js";
import { itemAt } from "../item-at.js";
import type { Match } from "../match.js";
import { percent } from "../text/numbers.js";
import type { Assessment } from "./assessment.js";
import { quickLoss, winningMove } from "./at-once.js";
import type { Line } from "./coach.js";
import { gradeOf, isSerious, POINTS_LOST, type Grade } from "./grades.js";
import { describeProspects, reversed, winningChance, type Prospects } from "./prospects.js";
import { explain } from "./reasons.js";

/** The verdict on one move. */
export interface ReviewedMove {
  /** The position before the move, with the best move there. */
  readonly before: Assessment;
  /**
   * "win" means that the move is proven to have thrown away a win, and "draw" means the same for a
   * draw. Any other mistake is "doubtful".
   */
  readonly fault: "win" | "draw" | "doubtful" | undefined;
  /** After the move, from -1 (player 2 wins) to 1 (player 1 wins), where anything is known. */
  readonly advantage: number | undefined;
  /** Whether the positions before and after it are both proven. */
  readonly proven: boolean;
  /** False where the analysis could not score the move. It then has no fault, but may be bad. */
  readonly judged: boolean;
  /** How much the move lowered its player's chance of winning, in percentage points. */
  readonly lost?: number | undefined;
  /** How bad the move is. Absent for a good move. */
  readonly grade?: Grade | undefined;
  /** For a move with a grade: what went wrong. */
  readonly reason?: string | undefined;
  /**
   * The moves that show the reason, from the position before. It starts with this move or the best.
   */
  readonly line?: readonly string[] | undefined;
  /** The score after the move, for the player who made it: "+5.8", "mate in 4". */
  readonly score?: string | undefined;
}

/**
 * The line that shows a mistake is extended to this many moves. A short forced win is shown to its
 * end instead.
 */
const LINE_PLIES = 6;
const LONGEST_WIN_SHOWN = 5;
/** The share of the usual search budget that is spent on finding each move of such a line. */
const LINE_EFFORT = 0.1;
/** In a game of chance, a shot is doubtful if its chance is below this share of the best shot's. */
const DOUBTFUL_SHARE_OF_CHANCE = 0.5;
/**
 * One shot does not decide the game. So each percentage point of chance to hit that a shot gives up
 * counts as only this much of a point of winning chance.
 */
const WEIGHT_OF_A_SHOT = 0.5;

/** In a game of chance, a move is judged by its odds and not by what came of it. */
export function verdictByOdds(before: Assessment): ReviewedMove {
  const { chance, playedChance, text } = before;
  const verdict = { before, fault: undefined, advantage: undefined, proven: false, judged: false };
  if (chance === undefined || playedChance === undefined) return verdict;
  const isDoubtful = playedChance < DOUBTFUL_SHARE_OF_CHANCE * chance;
  const points = Math.max(0, 100 * WEIGHT_OF_A_SHOT * (chance - playedChance));
  const lost = isDoubtful ? Math.max(points, POINTS_LOST.inaccuracy) : points;
  const grade = gradeOf(lost);
  const reason =
    grade && `${text} was likelier: ${percent(chance)} against ${percent(playedChance)}.`;
  return {
    ...verdict,
    fault: isDoubtful ? "doubtful" : undefined,
    judged: true,
    lost,
    grade,
    reason,
  };
}

/**
 * A move with its score for the player who makes it, and the moves that follow. `after` is the
 * assessment of the next position, or undefined if the move ends the game.
 */
export function lineOf(match: Match, move: string, after: Assessment | undefined): Line {
  const mover = match.game.currentPlayer();
  if (!after) {
    const next = match.game.clone();
    next.executeMove(move);
    const winner = next.determineWinner();
    const outcome = winner === mover ? "win" : "loss";
    return { moves: [move], proven: { outcome: winner === 0 ? "draw" : outcome } };
  }
  const { proven, score, estimate } = after.seat === mover ? after : reversed(after);
  return { moves: [move, after.move, ...(after.replies ?? [])], proven, score, estimate };
}

/**
 * How many percentage points of winning chance `played` loses compared with `best`. Undefined if
 * either chance is unknown.
 */
export function pointsLost(
  { definition }: Match,
  best: Prospects,
  played: Prospects,
): number | undefined {
  const [kept, left] = [winningChance(definition, best), winningChance(definition, played)];
  return kept === undefined || left === undefined ? undefined : Math.max(0, 100 * (kept - left));
}

/** Extends a line with the best moves for both sides, if the search returned too few of them. */
function playedOut(match: Match, line: Line): Line {
  const { moveCount } = match;
  const winnersMoves = line.proven?.moves ?? Infinity;
  const isShownWhole = winnersMoves <= LONGEST_WIN_SHOWN;
  const wanted = isShownWhole ? 2 * winnersMoves + 1 : LINE_PLIES;
  const moves: [string, ...string[]] = [...line.moves];
  while (true) {
    for (const move of moves.slice(match.moveCount - moveCount)) match.play(move);
    if (match.outcome || moves.length >= wanted) break;
    const request = { onlyBest: true, effort: LINE_EFFORT, mayGuess: !isShownWhole };
    const { move, replies = [], proven } = itemAt(analyse(match, request), 0);
    // A guess could throw away the result that the line is there to show, so the line ends here.
    if (line.proven && !isShownWhole && !proven && moves.length > 1) break;
    moves.push(move, ...replies);
  }
  while (match.moveCount > moveCount) match.undo();
  return { ...line, moves };
}

/**
 * Finds the two simplest blunders: the player missed a move that wins at once, or played a move
 * that loses at once when there was a safe one. Undefined if neither happened.
 */
function oneMoveAway(
  match: Match,
  best: Line,
  played: Line,
): { better: Line; played: Line; missesWin: boolean } | undefined {
  const game = match.game.clone();
  const [move] = played.moves;
  const win = winningMove(game);
  if (win !== undefined) {
    const hasWon = played.moves.length === 1 && played.proven?.outcome === "win";
    const better: Line = { moves: [win], proven: { outcome: "win", moves: 1 } };
    return hasWon ? undefined : { better, played, missesWin: true };
  }
  const loss = quickLoss(game, move);
  if (!loss) return undefined;
  const safe = [best.moves[0], ...game.legalMoves()].find((each) => !quickLoss(game, each));
  if (safe === undefined) return undefined;
  return {
    better: safe === best.moves[0] ? best : { moves: [safe] },
    played: { moves: loss, proven: { outcome: "loss", moves: loss.length - 1 } },
    missesWin: false,
  };
}

function faultOf(
  best: Prospects,
  played: Prospects,
  grade: Grade | undefined,
): ReviewedMove["fault"] {
  const isThrown = best.proven && played.proven && best.proven.outcome !== played.proven.outcome;
  if (isThrown && grade) return best.proven.outcome === "win" ? "win" : "draw";
  return isSerious({ grade }) ? "doubtful" : undefined;
}

/** `match` is the position before the move, and is left as it was. */
export function verdictOn(match: Match, before: Assessment, seen: Line): ReviewedMove {
  const { definition, game } = match;
  const [move] = seen.moves;
  const { replies = [], ...assessment } = before;
  const { proven, score, estimate } = before;
  const best: Line = { moves: [before.move, ...replies], proven, score, estimate };
  const sudden = oneMoveAway(match, best, seen);
  const played = sudden?.played ?? seen;
  const isSound = move === before.move || definition.coach?.isBookMove?.(game, move) === true;
  const points = pointsLost(match, best, played);
  const usual = isSound && points !== undefined ? 0 : points;
  const lost = sudden ? Math.max(usual ?? 0, POINTS_LOST.blunder) : usual;
  const grade = gradeOf(lost ?? 0);
  const chance = winningChance(definition, played);
  const lead = chance === undefined ? undefined : 2 * chance - 1;
  const verdict = {
    before: assessment,
    fault: faultOf(best, played, grade),
    advantage: before.seat === 1 || !lead ? lead : -lead,
    proven: best.proven !== undefined && played.proven !== undefined,
    judged: lost !== undefined,
    lost,
    grade,
    score: describeProspects(definition, played),
  };
  if (!grade) return verdict;

  const better = playedOut(match, sudden?.better ?? best);
  const missesWin = sudden?.missesWin ?? false;
  const mistake = {
    game,
    played: playedOut(match, played),
    better,
    missesWin,
    allowsWin: sudden?.missesWin === false,
  };
  const [betterMove] = better.moves;
  const text = definition.notation.format(game, betterMove);
  return {
    ...verdict,
    before: { ...assessment, move: betterMove, text },
    ...explain(definition, mistake),
  };
}
