import { bundleApp } from "../../tools/bundle.js";

await bundleApp(
  // A plain replay is one small CommonJS file, which starts sooner than an ES module.
  {
    entryPoints: { "games-judge": "src/main.ts" },
    format: "cjs",
    outExtension: { ".js": ".cjs" },
    external: ["./program.js"],
  },
  { entryPoints: ["src/program.ts"], format: "esm", loader: { ".java": "text", ".cs": "text" } },
);
