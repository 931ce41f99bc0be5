// AssemblyScript. What src/chess/engine.ts calls.
import { clearStop, STOPPED, stopped } from "../shared/budget";
import { lateMoveReduction } from "../shared/reductions";
import { isQuiet, makeMove, takeBack } from "./board";
import { lineAt, LINES } from "./lines";
import { generateLegalMoves, mayGiveCheck, MOVES } from "./moves";
import { noteMove } from "./ordering";
import { search } from "./search";

export { nodeCount, resetBudget } from "../shared/budget";
export { resetTable } from "../shared/table";
export { setWeight } from "../shared/weights";
export { clearBoard, playMove, putPiece, setState } from "./board";
export { perft } from "./moves";
export { forgetOrdering } from "./ordering";
export { setMisjudgement } from "./judge";

/** Lists them for `legalMove`, and returns how many there are. */
export function listLegalMoves(): i32 {
  return generateLegalMoves(0);
}

export function legalMove(index: i32): i32 {
  return MOVES[index];
}

/** A legal move's score for its player, or STOPPED. */
export function scoreMove(move: i32, depth: i32, alpha: i32, beta: i32): i32 {
  clearStop();
  noteMove(0, move);
  makeMove(move);
  const score = -search(depth - 1, 1, -beta, -alpha, beta - alpha === 1);
  takeBack(move);
  return stopped ? STOPPED : score;
}

/** By how many plies to reduce the search of a legal move that comes after `tried` others. */
export function reductionOf(move: i32, depth: i32, tried: i32): i32 {
  if (!isQuiet(move) || mayGiveCheck(move)) return 0;
  return max(0, lateMoveReduction(depth, tried) - 1);
}

/** A move of the line that follows the move last scored, or 0 at its end. */
export function replyAt(index: i32): i32 {
  return LINES[lineAt(1) + index];
}
