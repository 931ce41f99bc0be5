/** Exact play to the end, for the greatest lead in discs. */
import { emptyCells, lead, listCells, openings, pass, place, sizeOf, type Discs } from "./discs.js";

/** With fewer empty cells than this, ordering the moves costs more than it saves. */
const ORDERED_EMPTIES = 5;
const POLLED_EMPTIES = 8;

class Stopped extends Error {}

interface Choice {
  /** Undefined for a pass. */
  readonly cell: number | undefined;
  readonly lead: number;
}

/** Moves that leave the fewest replies go first: they are often best, and quickest to search. */
function children(discs: Discs, empties: number): { cell: number; next: Discs; replies: number }[] {
  const ordered = empties >= ORDERED_EMPTIES;
  const list = listCells(openings(discs)).map((cell) => {
    const next = place(discs, cell);
    return { cell, next, replies: ordered ? sizeOf(openings(next)) : 0 };
  });
  return ordered ? list.sort((a, b) => a.replies - b.replies) : list;
}

/** Undefined if stopped. */
export function solveEndgame(start: Discs, shouldStop?: () => boolean): Choice | undefined {
  let bestCell: number | undefined;

  function search(discs: Discs, empties: number, alpha: number, beta: number): number {
    if (empties === 0) return lead(discs);
    if (empties >= POLLED_EMPTIES && shouldStop?.()) throw new Stopped();
    let best = -Infinity;
    for (const { cell, next } of children(discs, empties)) {
      const floor = Math.max(alpha, best);
      // After the first move, it is cheaper to ask only whether another is better.
      let score = best === -Infinity ? floor + 1 : -search(next, empties - 1, -floor - 1, -floor);
      if (best === -Infinity || (score > floor && score < beta))
        score = -search(next, empties - 1, -beta, -floor);
      if (score <= best) continue;
      best = score;
      if (discs === start) bestCell = cell;
      if (best >= beta) break;
    }
    if (best !== -Infinity) return best;
    const passed = pass(discs);
    return sizeOf(openings(passed)) === 0 ? lead(discs) : -search(passed, empties, -beta, -alpha);
  }

  try {
    const exact = search(start, sizeOf(emptyCells(start)), -65, 65);
    return { cell: bestCell, lead: exact };
  } catch (error) {
    if (error instanceof Stopped) return undefined;
    throw error;
  }
}
