/** Writes the site as static files, to publish. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import * as v from "valibot";
import { writeAtomically } from "../saves/write.js";
import { SITE_FOLDER, type SiteFiles } from "./site-server.js";

/**
 * The page reads this file. Here it also lists a digest of each file that was written, so that the
 * next run can tell its own files from those that somebody has added or changed.
 */
const SITE_JSON = "site.json";
const NAME = v.pipe(v.string(), v.regex(/^(assets\/)?\w[\w.-]*$/));
const LISTING = v.object({ files: v.array(v.tuple([NAME, v.string()])) });
type Listed = v.InferOutput<typeof LISTING>["files"];

const digestOf = (content: string | Buffer): string =>
  createHash("sha256").update(content).digest("hex");

/** Undefined where there is no such list, or the file of that name is somebody else's. */
function readListing(folder: string): Listed | undefined {
  try {
    return v.parse(LISTING, JSON.parse(readFileSync(path.join(folder, SITE_JSON), "utf8"))).files;
  } catch {
    return undefined;
  }
}

function writeListing(folder: string, files: Listed): void {
  writeAtomically(path.join(folder, SITE_JSON), JSON.stringify({ isHosting: false, files }));
}

/** The gzipped copies are left out, because a web server compresses by itself. */
function builtInFiles(): [string, string][] {
  const names = readdirSync(SITE_FOLDER, { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => name !== SITE_JSON && !name.endsWith(".gz"))
    .filter((name) => statSync(path.join(SITE_FOLDER, name)).isFile())
    .map((name) => [
      name.replaceAll(path.sep, "/"),
      readFileSync(path.join(SITE_FOLDER, name), "utf8"),
    ]);
}

/** It replaces and deletes only files that an earlier run wrote, and that nobody has changed since. */
export function writeSite(folder: string, changed: SiteFiles): void {
  if (existsSync(folder) && !statSync(folder).isDirectory()) {
    throw new Error("it is a file, not a folder");
  }
  const files = new Map([...builtInFiles(), ...changed]);
  const listing = readListing(folder);
  const earlier = listing ?? [];
  const isThere = (name: string): boolean => existsSync(path.join(folder, name));
  const isOwn = (name: string): boolean => {
    if (name === SITE_JSON) return listing !== undefined;
    const digest = digestOf(readFileSync(path.join(folder, name)));
    return earlier.some((listed) => listed[0] === name && listed[1] === digest);
  };
  const foreign = [SITE_JSON, ...files.keys()].find((name) => isThere(name) && !isOwn(name));
  if (foreign !== undefined) {
    throw new Error(
      `${foreign} is there already, and is not as games web wrote it; move it away, or choose another folder`,
    );
  }

  const written: Listed = [...files].map(([name, text]) => [name, digestOf(text)]);
  // If this run is cut short, the next one must know both the old files and the new ones.
  writeListing(folder, [...earlier, ...written]);
  for (const [name, text] of files) writeAtomically(path.join(folder, name), text);
  for (const [name] of earlier) {
    if (!files.has(name) && isThere(name) && isOwn(name)) rmSync(path.join(folder, name));
  }
  writeListing(folder, written);
}
