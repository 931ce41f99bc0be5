/** A broken rule of the exam. Its message is the exam's own, so the judge prints it as it is. */
export class IllegalArgumentError extends Error {
  /** After Java's `IllegalArgumentException`, which the exam throws. */
  override readonly name = "IllegalArgumentError";
}

export function requirePresent<T>(value: T | null | undefined, message: string): T {
  if (value == null) throw new IllegalArgumentError(message);
  return value;
}

export function requireName(name: string | null | undefined, message: string): string {
  if (name == null || name === "") throw new IllegalArgumentError(message);
  return name;
}

export function requirePoints(points: number, negativeMessage: string): number {
  if (points < 0) throw new IllegalArgumentError(negativeMessage);
  // Java's `int` rules these out by type; here NaN or a fraction would spoil a fight's arithmetic.
  if (!Number.isSafeInteger(points)) {
    throw new IllegalArgumentError(`Points must be a whole number below 2^53, not ${points}.`);
  }
  return points;
}
