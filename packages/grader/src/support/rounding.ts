/**
 * Added before rounding down. Floating point can give 28.999999 where the exact result is 29, and
 * that must not become 28.
 */
const ROUNDING_SLACK = 1e-6;

export const roundedDown = (value: number, decimals = 0): number =>
  Math.floor(value * 10 ** decimals + ROUNDING_SLACK) / 10 ** decimals;
