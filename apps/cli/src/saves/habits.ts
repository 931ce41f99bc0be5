import path from "node:path";
import type { AnyDefinition, GameRecord } from "@games/core";
import { listSaves } from "./folders.js";
import { tryReadRecord } from "./read.js";

const GAMES_REMEMBERED = 30;

/** The finished games that show a level the person's habits, oldest first. */
export function gamesToLearnFrom({ secrets, id }: AnyDefinition): GameRecord[] {
  if (!secrets?.remember) return [];
  const files = listSaves("finished").filter((file) => path.basename(file).startsWith(`${id}-`));
  const latest = files.slice(0, GAMES_REMEMBERED).reverse();
  return latest.flatMap((file) => tryReadRecord(file) ?? []);
}
