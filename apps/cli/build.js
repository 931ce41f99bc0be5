import { cpSync } from "node:fs";
import { bundleApp } from "../../tools/bundle.js";

await bundleApp({
  entryPoints: {
    games: "src/main.ts",
    worker: "src/workers/worker.ts",
    // tinypool starts its threads from this path, beside its own code.
    "entry/worker": "node_modules/tinypool/dist/entry/worker.js",
  },
  format: "esm",
  // esbuild starts a program that lies beside its own files, so it cannot be bundled.
  // ws uses the two native helpers only where they are installed.
  external: ["esbuild", "bufferutil", "utf-8-validate"],
});

// `games web` and `games host` serve the site from here, in an installed package too.
cpSync("../web/dist", "dist/web", { recursive: true });
