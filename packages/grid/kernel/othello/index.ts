// AssemblyScript. What src/othello/engine.ts calls. A position is the mover's discs and the
// other's.
import { clearStop, STOPPED, stopped } from "../shared/budget";
import { oddQuadrants, solve } from "./endgame";
import { search } from "./midgame";

export { nodeCount, resetBudget } from "../shared/budget";
export { resetTable } from "../shared/table";
export { earliness, featureAt, listFeatures, setWeight } from "./evaluate";

/** A guess at the mover's final lead, in eighths of a disc, or STOPPED. */
export function guessLead(mine: u64, theirs: u64, depth: i32, alpha: i32, beta: i32): i32 {
  clearStop();
  const score = search(mine, theirs, depth, 0, alpha, beta);
  return stopped ? STOPPED : score;
}

/** Above alpha, a lower bound on the mover's final lead; otherwise an upper bound. Or STOPPED. */
export function boundLead(mine: u64, theirs: u64, alpha: i32): i32 {
  clearStop();
  const score = solve(mine, theirs, oddQuadrants(~(mine | theirs)), 0, alpha);
  return stopped ? STOPPED : score;
}
