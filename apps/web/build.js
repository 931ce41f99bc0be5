// Writes the static site: a page, its scripts with a chunk for each game, and a gzipped copy of each.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { GAME_IDS, loadBuiltInGame } from "@games/table";
import { cardOf } from "@games/table/internal";
import { bundleApp } from "../../tools/bundle.js";

// The first page shows every game without loading any, so it is given a picture of each.
const definitions = await Promise.all(GAME_IDS.map(loadBuiltInGame));
const gameCards = definitions.map(cardOf);

await bundleApp({
  entryPoints: {
    main: "src/main.tsx",
    worker: "src/ports/worker.ts",
    style: "src/styles/index.css",
  },
  platform: "browser",
  target: "es2022",
  format: "esm",
  banner: {},
  minify: true,
  outdir: "dist/assets",
  entryNames: "[name]-[hash]",
  // A definition is source code, so the JSON text is quoted once more to make it a string.
  define: { GAME_CARDS_JSON: JSON.stringify(JSON.stringify(gameCards)) },
});

const assets = readdirSync("dist/assets").map((name) => `assets/${name}`);
const assetOf = (name) => assets.find((file) => file.startsWith(`assets/${name}-`));
const page = readFileSync("src/index.html", "utf8").replace(/%(\w+)%/g, (_, name) => assetOf(name));
writeFileSync("dist/index.html", page);
copyFileSync("src/icon.svg", "dist/icon.svg");
// `games host` answers this address itself.
writeFileSync("dist/site.json", JSON.stringify({ isHosting: false }));

const files = ["./", "icon.svg", ...assets];
const offline = readFileSync("offline.js", "utf8").replace("[/* FILES */]", JSON.stringify(files));
writeFileSync("dist/offline.js", offline);

for (const file of ["index.html", ...assets].map((name) => path.join("dist", name))) {
  writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
}
