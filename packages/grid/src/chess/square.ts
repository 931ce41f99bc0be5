/** Where a square such as `e4` is. */

/** From 0 for a. */
export const fileOf = (square: string): number => "abcdefgh".indexOf(square.charAt(0));

/** From 1, as it is written. */
export const rankOf = (square: string): number => Number(square.charAt(1));
