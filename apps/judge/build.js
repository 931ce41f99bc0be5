import { bundleApp } from "../../tools/bundle.js";

// The libraries are read as source, so that a student's first run waits for no compiler.
const FROM_SOURCE = {
  alias: {
    "@games/core": "../../packages/core/src/index.ts",
    "@games/core/text": "../../packages/core/src/text/index.ts",
    "@games/grader": "../../packages/grader/src/index.ts",
    "@games/grader/authoring": "../../packages/grader/src/authoring/index.ts",
    "@games/grader/serving": "../../packages/grader/src/serving/index.ts",
    "@games/grader/defaults": "../../packages/grader/src/defaults.ts",
    "@games/grid": "../../packages/grid/src/index.ts",
    "@games/battleship": "../../packages/battleship/src/index.ts",
    "@games/monsters": "../../packages/monsters/src/index.ts",
  },
  plugins: [
    {
      // The judge runs no engine, so their WebAssembly need not exist yet.
      name: "without-kernels",
      setup(build) {
        build.onResolve({ filter: /kernel\.generated\.js$/ }, () => ({
          external: true,
          sideEffects: false,
        }));
      },
    },
  ],
};

await bundleApp(
  // A plain replay is one small CommonJS file, which starts sooner than an ES module.
  {
    ...FROM_SOURCE,
    // It reads no code page, so Node's own decoder is enough, and the library's tables stay out.
    alias: {
      ...FROM_SOURCE.alias,
      "@exodus/bytes/encoding-browser.js": "./src/replay/built-in-decoder.ts",
    },
    entryPoints: { "games-judge": "src/main.ts" },
    format: "cjs",
    outExtension: { ".js": ".cjs" },
    external: ["./program.js"],
  },
  {
    ...FROM_SOURCE,
    entryPoints: ["src/program.ts"],
    format: "esm",
    loader: { ".java": "text", ".cs": "text", ".py": "text" },
  },
);
