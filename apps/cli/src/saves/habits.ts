import path from "node:path";
import type { AnyDefinition, Json } from "@games/core";
import { habitsIn } from "@games/table";
import { listSaves } from "./folders.js";
import { tryReadRecord } from "./open.js";

const GAMES_REMEMBERED = 30;

/** What the finished games have shown of the person's habits, oldest first. */
export function recallHabits(definition: AnyDefinition): Json[] {
  const { secrets, id } = definition;
  if (!secrets?.remember) return [];
  const files = listSaves("finished").filter((file) => path.basename(file).startsWith(`${id}-`));
  const latest = files.slice(0, GAMES_REMEMBERED).reverse();
  const records = latest.flatMap((file) => tryReadRecord(file) ?? []);
  return habitsIn(definition, records);
}
