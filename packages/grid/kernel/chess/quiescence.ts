// AssemblyScript. The quiescence search, which goes on past the depth limit until things are calm.
import { countNode, stopped } from "../shared/budget";
import { DECIDED, INFINITE, toTable, WIN } from "../shared/scores";
import { find, knownScore, moveOf, remember } from "../shared/table";
import { cannotMate, hash, isInCheck, isQuiet, makeMove, MAX_PLY, side, takeBack } from "./board";
import { gainOf, gainsAtLeast } from "./exchange";
import { judge } from "./judge";
import { extendLine, lineAt, LINES } from "./lines";
import { generateForcingMoves, generateMoves, mayGiveCheck, MOVES_A_PLY } from "./moves";
import { BAD_CAPTURE, noteMove, pickMove, rankMoves, RANKS } from "./ordering";

/** The most that a capture is expected to gain beyond the piece taken, in hundredths of a pawn. */
const CAPTURE_SURPRISE = 180;

/**
 * Plays captures out, so that no position is judged in the middle of an exchange. `withChecks` also
 * tries safe checks, which is how a null move learns that it allows a mate.
 */
export function quiesce(ply: i32, alpha: i32, beta: i32, withChecks: bool): i32 {
  LINES[lineAt(ply)] = 0;
  if (countNode() || cannotMate()) return 0;
  if (ply >= MAX_PLY) return judge();
  const entry = find(hash);
  if (entry !== 0 && beta - alpha === 1 && !withChecks) {
    const known = knownScore(entry, ply, alpha, beta);
    if (known !== INFINITE) return known;
  }

  const inCheck = isInCheck(side);
  const standing = inCheck ? ply - WIN : judge();
  if (standing >= beta) return standing;
  const floor = alpha;
  let best = standing;
  let bestMove = 0;
  const start = ply * MOVES_A_PLY;
  const end = inCheck ? generateMoves(start, true) : generateForcingMoves(start, withChecks);
  rankMoves(start, end, ply, entry === 0 ? 0 : moveOf(entry));
  for (let index = start; index < end && best < beta; index++) {
    alpha = max(alpha, best);
    const move = pickMove(index, end);
    if (best > -DECIDED) {
      if (RANKS[index] < BAD_CAPTURE || (inCheck && isQuiet(move))) break;
      const isTooLittle = !inCheck && standing + gainOf(move) + CAPTURE_SURPRISE <= alpha;
      if (isTooLittle && !mayGiveCheck(move)) continue;
      if (isQuiet(move) && !gainsAtLeast(move, 0)) continue;
    }
    noteMove(ply, move);
    if (!makeMove(move)) continue;
    const score = -quiesce(ply + 1, -beta, -alpha, false);
    takeBack(move);
    if (stopped) return 0;
    best = max(best, score);
    if (score > alpha) {
      bestMove = move;
      extendLine(ply, move);
    }
  }
  remember(hash, 0, toTable(best, ply), best > floor, best < beta, bestMove);
  return best;
}
