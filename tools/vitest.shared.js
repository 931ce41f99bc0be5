// The one test configuration. The JSON report feeds the count that ends `.ci/run`.
export default {
  test: {
    root: process.cwd(),
    include: ["src/**/*.test.ts"],
    reporters: ["default", "json"],
    outputFile: ".reports/test.json",
    // Only a hang should run into this: no test measures speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
};
