import path from "node:path";
import { Match, otherSeat, type AnyDefinition, type Json, type Seat } from "@games/core";
import { humanSeats, playerIn } from "@games/table";
import { listSaves } from "./folders.js";
import { readRecord } from "./open.js";

const GAMES_REMEMBERED = 30;

/** For a fair, finished game of one person against the computer: their seat, and their opponent. */
export function countedAs(match: Match): { seat: Seat; opponent: string } | undefined {
  const [seat, another] = humanSeats(match);
  if (
    seat === undefined ||
    another !== undefined ||
    match.record.assisted ||
    !match.game.gameOver()
  )
    return undefined;
  return { seat, opponent: playerIn(match, otherSeat(seat)) };
}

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
        const counted = countedAs(match);
        return counted ? [secrets.remember?.(match.game, counted.seat) ?? null] : [];
      } catch {
        return []; // `games stats` names a damaged file; it is no reason to stop a game
      }
    });
}
