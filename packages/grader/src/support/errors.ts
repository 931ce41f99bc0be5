/**
 * The machine, a tool or the problem is at fault, so the student gets no mark rather than a bad
 * one.
 */
export class JudgeError extends Error {}

/** A mistake in the problem, which only its author may read about. */
export class ProblemError extends JudgeError {}

/** What was handed in cannot be opened, on any machine. */
export class SubmissionError extends Error {}

/**
 * Runs `work`, and gives undefined if it throws. Use it where a failure only means "not there",
 * such as reading a file that may not exist.
 */
export function orUndefined<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
