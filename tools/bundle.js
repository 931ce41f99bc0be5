// How the apps are bundled: self-contained, so that a git install needs no dependencies.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";

// Bundled CommonJS libraries call `require`, which an ES module lacks.
const REQUIRE_SHIM =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';

/**
 * The licences of the bundled libraries ask to travel with their code.
 * @param {string[]} inputs
 * @returns {string}
 */
function licencesOf(inputs) {
  const folders = new Set(
    inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
  const notices = [...folders].map((folder) => {
    const { name, license } = JSON.parse(readFileSync(path.join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name}\n\n${file ? readFileSync(path.join(folder, file), "utf8") : license}\n`;
  });
  return notices.sort().join("\n");
}

/**
 * Empties the current app's `dist` and writes each bundle into it.
 * @param {import("esbuild").BuildOptions[]} bundles
 * @returns {Promise<void>}
 */
export async function bundleApp(...bundles) {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  rmSync("dist", { recursive: true, force: true });
  const inputs = [];
  for (const options of bundles) {
    const { metafile } = await build({
      bundle: true,
      platform: "node",
      target: "node20",
      outdir: "dist",
      define: { APP_VERSION: JSON.stringify(version) },
      ...(options.format === "esm" && { splitting: true, banner: { js: REQUIRE_SHIM } }),
      ...options,
      metafile: true,
    });
    inputs.push(...Object.keys(metafile.inputs));
  }
  writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOf(inputs));
}
