/** What a page or `submit` is told about an attempt. */
import type { Result } from "@games/grader";
import type { Waiting } from "@games/grader/serving";

export interface WaitingState {
  readonly text: string;
  readonly done: number;
  /** 0 where there is nothing to count. */
  readonly total: number;
}

export interface AttemptState {
  /** Present until it has been marked. */
  readonly waiting?: WaitingState;
  /** Without its secrets. */
  readonly result?: Result;
}

export function describeWaiting({ place, progress }: Waiting): WaitingState {
  const { stage, done = 0, total = 0 } = progress ?? {};
  if (place !== undefined) {
    return { text: `Your work is saved. It is number ${place} in the queue`, done, total };
  }
  if (stage === "testing") return { text: "Running the tests", done, total };
  const text =
    stage === "shrinking"
      ? "Looking for a small input that shows the fault"
      : "Building your solution";
  return { text, done, total };
}
