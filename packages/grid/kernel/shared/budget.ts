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

/** Before each question from outside, so that one that was stopped does not stop the next. */
export function clearStop(): void {
  stopped = false;
}

/** True if the search must stop. */
export function countNode(): bool {
  if (++nodes >= nextPoll) {
    nextPoll = nodes + pollNodes;
    if (shouldStop()) stopped = true;
  }
  return stopped;
}

/** For a node so near the end of the game that it is not worth stopping in. */
export function countLeaf(): void {
  nodes++;
}

export function nodeCount(): f64 {
  return f64(nodes);
}
