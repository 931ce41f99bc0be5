import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import envPaths from "env-paths";
import { listFolder } from "../io/folders.js";

/** The data folder has a folder of saved games for each of these. */
export type SaveStatus = "unfinished" | "finished";

/** How `atomically` ends the name of a file that it has yet to rename. */
const TEMPORARY = /\.tmp-\d{10}[\da-f]{6}$/;
/** A temporary file is removed only after this long. A newer one may be another program's save. */
const ABANDONED_MS = 60_000;

export function dataFolder(): string {
  const chosen = process.env.GAMES_HOME ?? "";
  if (chosen !== "") return path.resolve(chosen);
  const usual = envPaths("games", { suffix: "" }).data;
  // The XDG specification says to ignore a relative path, and env-paths does not.
  return path.isAbsolute(usual) ? usual : path.join(homedir(), ".local", "share", "games");
}

export const savesFolder = (status: SaveStatus): string => path.join(dataFolder(), status);

/**
 * The ending of a pointer: a file in the unfinished games' folder that holds only the path of a
 * game which the user saved elsewhere.
 */
export const POINTER = ".path";

/**
 * Removes the temporary files that are left when a program is killed during a save. With `onlyOf`,
 * it removes only those of that file.
 */
export function removeTemporaryFiles(folder: string, onlyOf?: string): void {
  try {
    for (const name of readdirSync(folder).filter((each) => TEMPORARY.test(each))) {
      if (onlyOf !== undefined && name.replace(TEMPORARY, "") !== onlyOf) continue;
      const file = path.join(folder, name);
      if (Date.now() - statSync(file).mtimeMs > ABANDONED_MS) rmSync(file);
    }
  } catch {
    // A leftover file does no harm, and the folder may be missing or read-only.
  }
}

function savesIn(folder: string): string[] {
  removeTemporaryFiles(folder);
  // macOS puts a hidden `._name` beside each file that it copies to another kind of disk.
  const names = listFolder(folder).filter((name) => !name.startsWith("."));
  return names.flatMap((name) => {
    const file = path.join(folder, name);
    if (name.endsWith(POINTER)) {
      const target = readFileSync(file, "utf8");
      return existsSync(target) ? [target] : [];
    }
    return name.endsWith(".json") ? [file] : [];
  });
}

/** False for a game in a file that the user named. */
export const isInDataFolder = (file: string): boolean =>
  [savesFolder("unfinished"), savesFolder("finished")].includes(path.dirname(file));

/** Deletes a saved game. A file that the user named is theirs, so only its pointer is deleted. */
export function deleteSave(file: string): void {
  if (isInDataFolder(file)) {
    rmSync(file, { force: true });
    return;
  }
  const folder = savesFolder("unfinished");
  for (const name of readdirSync(folder).filter((each) => each.endsWith(POINTER))) {
    const pointer = path.join(folder, name);
    if (readFileSync(pointer, "utf8") === file) rmSync(pointer);
  }
}

/** The saved games in these folders, the last played first. */
export function listSaves(...statuses: SaveStatus[]): string[] {
  const files = new Set(statuses.map(savesFolder).flatMap(savesIn));
  return [...files]
    .map((file) => ({ file, played: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.played - a.played)
    .map(({ file }) => file);
}
