import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
import envPaths from "env-paths";

export type Shelf = "unfinished" | "finished";

export function dataFolder(): string {
  const chosen = process.env.GAMES_HOME ?? "";
  return chosen === "" ? envPaths("games", { suffix: "" }).data : path.resolve(chosen);
}

export const shelfFolder = (shelf: Shelf): string => path.join(dataFolder(), shelf);

/** The saved games on these shelves, the last played first. */
export function listSaves(...shelves: Shelf[]): string[] {
  return shelves
    .map(shelfFolder)
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => name.endsWith(".json"))
        .map((name) => path.join(folder, name)),
    )
    .map((file) => ({ file, played: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
    .sort((a, b) => b.played - a.played)
    .map(({ file }) => file);
}
