/** For whatever neither a flag nor the problem settles. */
export const DEFAULTS = {
  checker: "trim-end",
  seed: 1,
  timeLimit: 3,
  memoryLimit: 256,
  outputLimit: 8,
  shrinkTime: 15,
  generatedTests: 20,
} as const;
