// How the apps are bundled: self-contained, so that a git install needs no dependencies.
import { readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

// Bundled CommonJS libraries call `require`, which an ES module lacks.
const REQUIRE_SHIM =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';

/**
 * Empties the current app's `dist` and writes each bundle into it.
 * @param {import("esbuild").BuildOptions[]} bundles
 * @returns {Promise<void>}
 */
export async function bundleApp(...bundles) {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  rmSync("dist", { recursive: true, force: true });
  for (const options of bundles) {
    await build({
      bundle: true,
      platform: "node",
      target: "node20",
      outdir: "dist",
      define: { APP_VERSION: JSON.stringify(version) },
      ...(options.format === "esm" && { splitting: true, banner: { js: REQUIRE_SHIM } }),
      ...options,
    });
  }
}
