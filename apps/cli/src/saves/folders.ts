import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import envPaths from "env-paths";

export type Shelf = "unfinished" | "finished";

export function dataFolder(): string {
  const chosen = process.env.GAMES_HOME ?? "";
  return chosen === "" ? envPaths("games", { suffix: "" }).data : path.resolve(chosen);
}

export const shelfFolder = (shelf: Shelf): string => path.join(dataFolder(), shelf);

/** An unfinished game in the user's own file is on the shelf as a pointer, which holds its path. */
export const POINTER = ".path";

function savesIn(folder: string): string[] {
  return readdirSync(folder).flatMap((name) => {
    const file = path.join(folder, name);
    if (name.endsWith(POINTER))
      return [readFileSync(file, "utf8")].filter((own) => existsSync(own));
    return name.endsWith(".json") ? [file] : [];
  });
}

/** The saved games on these shelves, the last played first. */
export function listSaves(...shelves: Shelf[]): string[] {
  const folders = shelves.map(shelfFolder).filter((folder) => existsSync(folder));
  return [...new Set(folders.flatMap(savesIn))]
    .map((file) => ({ file, played: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.played - a.played)
    .map(({ file }) => file);
}
