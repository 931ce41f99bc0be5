/** Where a square such as `e4` is. */

/** A square's file, from 0 for a to 7 for h. */
export const fileOf = (square: string): number => "abcdefgh".indexOf(square.charAt(0));

/** A square's rank, from 1 to 8. */
export const rankOf = (square: string): number => Number(square.charAt(1));
