/** The whole numbers from 0 up to, but without, `length`: a board's rows, for instance. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
