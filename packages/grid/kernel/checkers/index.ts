// AssemblyScript. What src/checkers/engine.ts calls.
import { clearStop, STOPPED, stopped } from "../shared/budget";
import { searchMove } from "./search";

export { nodeCount, resetBudget } from "../shared/budget";
export { resetTable } from "../shared/table";
export { setWeight } from "../shared/weights";
export { forgetOrdering, notePosition } from "./search";

/** A legal move's score for its player, or STOPPED. */
export function scoreMove(
  mine: u64,
  theirs: u64,
  kings: u64,
  side: i32,
  quietPlies: i32,
  move: i32,
  captured: u64,
  depth: i32,
  alpha: i32,
  beta: i32,
): i32 {
  clearStop();
  const score = searchMove(
    mine,
    theirs,
    kings,
    side,
    quietPlies,
    move,
    captured,
    depth,
    0,
    alpha,
    beta,
  );
  return stopped ? STOPPED : score;
}
