/** Makes the files that add a user's own game to the site. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { reasonOf } from "@games/core/text";
import { cardOf } from "@games/table/internal";
import { build, type OutputFile } from "esbuild";
import { loadGame } from "../catalog.js";
import { describeBuildFailure } from "../module-faults.js";
import { SITE_FOLDER, type SiteFiles } from "./site-server.js";

/** The game with all that it imports, as one module for a browser. */
async function bundle(file: string): Promise<OutputFile> {
  try {
    const { outputFiles } = await build({
      entryPoints: { "own-game": path.resolve(file) },
      // The name has a hash of the content, so a browser never keeps an old copy.
      entryNames: "[name]-[hash]",
      outdir: "assets",
      write: false,
      bundle: true,
      format: "esm",
      target: "es2022",
      // Without this, comments in the bundle would name folders of the author's machine.
      minify: true,
      keepNames: true,
      // A browser has no environment. Code that reads one finds it empty.
      define: { "process.env": "{}" },
      logLevel: "silent",
    });
    const [script, ...others] = outputFiles;
    if (!script || others.length > 0) throw new Error("a game may import only JavaScript and JSON");
    return script;
  } catch (error) {
    throw new Error(describeBuildFailure(error) ?? `${file}: ${reasonOf(error)}`, { cause: error });
  }
}

export async function filesWithGame(file: string): Promise<SiteFiles> {
  const card = cardOf(await loadGame(file));
  const { path: outputPath, text } = await bundle(file);
  const script = `assets/${path.basename(outputPath)}`;
  const builtIn = (name: string): string => readFileSync(path.join(SITE_FOLDER, name), "utf8");
  // The encoding leaves no quotation mark or bracket, so the game's texts cannot become HTML.
  const ownGame = encodeURIComponent(JSON.stringify({ ...card, script }));
  return new Map([
    [script, text],
    [
      "index.html",
      builtIn("index.html").replace('"own-game" content=""', `"own-game" content="${ownGame}"`),
    ],
    ["offline.js", builtIn("offline.js").replace('FILES = ["./",', `FILES = ["./","${script}",`)],
  ]);
}
