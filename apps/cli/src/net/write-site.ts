/** The site as static files, to publish. */
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { SITE_FOLDER, type SiteFiles } from "./site-server.js";

/**
 * The page reads this file too. Here it also lists the files that were written, so that the next
 * run knows which ones it may replace.
 */
const SITE_JSON = "site.json";
const LISTING = v.object({ files: v.array(v.pipe(v.string(), v.regex(/^(assets\/)?\w[\w.-]*$/))) });

function filesWrittenEarlier(folder: string): string[] {
  try {
    return v.parse(LISTING, JSON.parse(readFileSync(path.join(folder, SITE_JSON), "utf8"))).files;
  } catch {
    return [];
  }
}

/** The gzipped copies are left out: a server of static files compresses by itself. */
function builtInFiles(): [string, string][] {
  const names = readdirSync(SITE_FOLDER, { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => !name.endsWith(".gz") && statSync(path.join(SITE_FOLDER, name)).isFile())
    .map((name) => [
      name.replaceAll(path.sep, "/"),
      readFileSync(path.join(SITE_FOLDER, name), "utf8"),
    ]);
}

/** It replaces and deletes only the files that an earlier run wrote there. */
export function writeSite(folder: string, changed: SiteFiles): void {
  const files = new Map([...builtInFiles(), ...changed]);
  const earlier = filesWrittenEarlier(folder);
  const foreign = [...files.keys()].find(
    (name) => existsSync(path.join(folder, name)) && !earlier.includes(name),
  );
  if (foreign !== undefined) {
    throw new Error(
      `${foreign} is there already, and is not from games web; choose another folder`,
    );
  }
  const writeListing = (names: Iterable<string>): void => {
    writeFileSync(
      path.join(folder, SITE_JSON),
      JSON.stringify({ isHosting: false, files: [...names] }),
    );
  };
  mkdirSync(path.join(folder, "assets"), { recursive: true });
  // List the old and the new files first. If this run is cut short, the next may replace them all.
  writeListing(new Set([...earlier, ...files.keys()]));
  for (const [name, text] of files) {
    if (name !== SITE_JSON) writeFileSync(path.join(folder, name), text);
  }
  for (const name of earlier) {
    if (!files.has(name)) rmSync(path.join(folder, name), { force: true });
  }
  writeListing(files.keys());
}
