// AssemblyScript. Counts the nodes of a search, and stops it when the caller says so.

/** Supplied by the caller. It knows the budget, and can ask for the count. */
declare function shouldStop(): bool;

/** What a search returns once it has been stopped. No score is this large. */
export const STOPPED = 1_000_000;

/** Once true, every level of the search returns at once, with a meaningless score. */
export let stopped = false;
export let nodes: u64 = 0;

let pollNodes: u64 = 0;
let nextPoll: u64 = 0;

/** `shouldStop` is asked each time that `interval` more nodes have been counted. */
export function resetBudget(interval: i32): void {
  nodes = 0;
  pollNodes = u64(interval);
  nextPoll = pollNodes;
}

/**
 * Call this before each new search, so that a search that was stopped does not stop the next one.
 */
export function clearStop(): void {
  stopped = false;
}

/** Counts a node, and returns true if the search must stop. */
export function countNode(): bool {
  if (++nodes >= nextPoll) {
    nextPoll = nodes + pollNodes;
    if (shouldStop()) stopped = true;
  }
  return stopped;
}

/** Counts a node without asking whether to stop. It is for nodes very near the end of the game. */
export function countLeaf(): void {
  nodes++;
}

export function nodeCount(): f64 {
  return f64(nodes);
}
