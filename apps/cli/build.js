import { bundleApp } from "../../tools/bundle.js";

await bundleApp({
  entryPoints: {
    games: "src/main.ts",
    worker: "src/workers/worker.ts",
    // tinypool starts its threads from this path, beside its own code.
    "entry/worker": "node_modules/tinypool/dist/entry/worker.js",
  },
  format: "esm",
});
