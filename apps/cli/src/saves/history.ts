import path from "node:path";
import { Match, type AnyDefinition, type Json } from "@games/core";
import { countedSeat } from "@games/table";
import { listSaves } from "./folders.js";
import { readRecord } from "./open.js";

const GAMES_REMEMBERED = 30;

/** What the finished games have shown of the person's habits, oldest first. */
export function recallHabits(definition: AnyDefinition): Json[] {
  const { secrets, id } = definition;
  if (!secrets?.remember) return [];
  const files = listSaves("finished").filter((file) => path.basename(file).startsWith(`${id}-`));
  return files
    .slice(0, GAMES_REMEMBERED)
    .reverse()
    .flatMap((file): Json[] => {
      try {
        const match = Match.resume(definition, readRecord(file));
        const seat = match.outcome && countedSeat(match.record);
        return seat ? [secrets.remember?.(match.game, seat) ?? null] : [];
      } catch {
        return []; // A damaged file is no reason to stop another game.
      }
    });
}
