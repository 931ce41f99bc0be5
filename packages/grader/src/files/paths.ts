/** Paths on this machine. */
import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import envPaths from "env-paths";

/**
 * The absolute path with all links resolved, so that two paths to the same file are equal. The file
 * does not have to exist yet.
 */
export function canonical(file: string): string {
  const whole = path.resolve(file);
  if (existsSync(whole)) return realpathSync.native(whole);
  const folder = path.dirname(whole);
  return folder === whole ? whole : path.join(canonical(folder), path.basename(whole));
}

/** Whether a path lies somewhere below a folder. Both are canonical. */
export function isInside(file: string, folder: string): boolean {
  return file !== folder && file.startsWith(folder.endsWith(path.sep) ? folder : folder + path.sep);
}

const XDG_DEFAULTS = { cache: ".cache", data: ".local/share" };

/** Where the grader keeps things between runs. What is in "cache" can be worked out again. */
export function ownFolder(kind: "cache" | "data"): string {
  const chosen = process.env.GAMES_HOME ?? "";
  if (chosen !== "") return path.resolve(chosen);
  const usual = envPaths("games", { suffix: "" })[kind];
  // The XDG specification says to ignore a relative path, and env-paths does not.
  return path.isAbsolute(usual) ? usual : path.join(homedir(), XDG_DEFAULTS[kind], "games");
}
