const PATTERNS = {
  "whole number": /^-?\d+$/,
  number: /^-?\d*\.?\d+$/,
};

/**
 * Why typed text is not a number from `least` to `most`, or undefined if it is one. Only plain
 * digits count, since `Number` also reads "", "1e3" and "0x10".
 */
export function whyNotNumber(
  text: string,
  least: number,
  most: number,
  kind: "whole number" | "number" = "whole number",
): string | undefined {
  const value = Number(text);
  if (PATTERNS[kind].test(text) && value >= least && value <= most) return undefined;
  return `It must be a ${kind} from ${least} to ${most}.`;
}

/** "23%" for 0.23. */
export const percent = (share: number): string => `${Math.round(100 * share)}%`;
