// The compiler writes only this package's types, since it cannot take in the helpers in other languages.
import { rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: [
    "src/index.ts",
    "src/authoring/index.ts",
    "src/serving/index.ts",
    "src/defaults.ts",
  ],
  outdir: "dist",
  bundle: true,
  splitting: true,
  packages: "external",
  format: "esm",
  platform: "node",
  target: "node20",
  loader: { ".java": "text", ".cs": "text", ".py": "text" },
});
