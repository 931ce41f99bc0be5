// The one test configuration. The JSON report feeds the count that ends `.ci/run`.

/** Gives Java, C# and Python sources as text, as the bundler does. */
const sourcesAsText = {
  name: "sources-as-text",
  enforce: "pre",
  transform: (/** @type {string} */ text, /** @type {string} */ file) =>
    /\.(java|cs|py)$/.test(file) ? `export default ${JSON.stringify(text)};` : undefined,
};

// Tests that take many seconds are in `*.slow.test.ts`, and run only with `--mode slow`.
export default (/** @type {{ mode: string }} */ { mode }) => ({
  plugins: [sourcesAsText],
  test: {
    root: process.cwd(),
    include: [mode === "slow" ? "src/**/*.slow.test.ts" : "src/**/*.test.ts"],
    exclude: mode === "slow" ? [] : ["src/**/*.slow.test.ts"],
    reporters: ["default", "json"],
    outputFile: `.reports/${mode}.json`,
    // Only a hang should run into this: no test measures speed.
    testTimeout: mode === "slow" ? 600_000 : 180_000,
    hookTimeout: 180_000,
  },
});
