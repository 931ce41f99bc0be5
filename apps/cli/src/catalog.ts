import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { AnyDefinition } from "@games/core";
import { reasonOf } from "@games/core/text";
import { GAME_IDS, loadBuiltInGame } from "@games/table";
import { builtInId, checkDefinition } from "@games/table/internal";
import { findSyntaxError } from "./module-faults.js";

const isModulePath = (source: string): boolean => /\.[cm]?js$/i.test(source);

/**
 * Whether a word on the command line is a game's id, an alias of one, or the path of a game's
 * module.
 */
export const namesGame = (word: string): boolean =>
  builtInId(word) !== undefined || isModulePath(word);

/** The path that the user gave for each, by its URL. */
const loadedModules = new Map<string, string>();

async function loadModule(file: string): Promise<AnyDefinition> {
  try {
    if (!existsSync(file)) throw new Error("no such file");
    const url = pathToFileURL(path.resolve(file)).href;
    loadedModules.set(url, file);
    const module = (await import(url)) as { default?: Record<string, unknown> };
    return checkDefinition(module.default);
  } catch (error) {
    const placed =
      error instanceof SyntaxError ? await findSyntaxError(path.resolve(file)) : undefined;
    const reason = reasonOf(error);
    const advice = reason.includes("outside a module") ? "; end the file's name in .mjs" : "";
    throw new Error(placed ?? `${file}: ${reason}${advice}`, { cause: error });
  }
}

/** Where in a game's module an error was thrown, such as "race.mjs:12", if it was in one. */
export function placeInModule(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  for (const [url, file] of loadedModules) {
    const [, after] = error.stack?.split(`${url}:`) ?? [];
    if (after !== undefined) return `${file}:${Number.parseInt(after)}`;
  }
  return placeInModule(error.cause);
}

/** A source is a built-in game's name, or the path of a module that the user has named. */
export function loadGame(source: string): Promise<AnyDefinition> {
  if (/\.[cm]?ts$/i.test(source)) {
    return Promise.reject(new Error(`${source}: compile it first, and name the JavaScript file`));
  }
  return isModulePath(source) ? loadModule(source) : loadBuiltInGame(source);
}

export function loadAllGames(): Promise<AnyDefinition[]> {
  return Promise.all(GAME_IDS.map(loadGame));
}
