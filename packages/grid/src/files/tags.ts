/** What a game's tags say, in the terms of a record. A value that makes no sense is left out. */
import type { ClockRecord, Outcome } from "@games/core";
import type { WrittenGame } from "./written-game.js";

export type Colour = "White" | "Black";

const DATE = /^(\d{4})[./-](0[1-9]|1[0-2])[./-](0[1-9]|[12]\d|3[01])$/;
/** The first period: `300+3`, or `40/7200:3600` for 40 moves in two hours and then one hour. */
const TIME_CONTROL = /^(\d+\/)?(\d{1,8})(?:\+(\d{1,5}(?:\.\d+)?))?(:|$)/;
const MOVES_IN_A_HEADING = 6;

export const otherColour = (colour: Colour): Colour => (colour === "White" ? "Black" : "White");

export function dateOf({ tags }: WrittenGame): string | undefined {
  const found = DATE.exec(tags.get("date") ?? "") ?? DATE.exec(tags.get("utcdate") ?? "");
  return found?.slice(1).join("-");
}

/** In the order of the seats, where `first` is the colour that moves first. */
export function namesOf({ tags }: WrittenGame, first: Colour): [string, string] | undefined {
  const nameOf = (colour: Colour): string => {
    const name = tags.get(colour.toLowerCase()) ?? "";
    return /^[?-]*$/.test(name) ? "" : name.replace(/\p{Cc}/gu, " ");
  };
  const names: [string, string] = [nameOf(first), nameOf(otherColour(first))];
  return names.some((name) => name !== "") ? names : undefined;
}

export function clockOf({ tags, moves }: WrittenGame): ClockRecord | undefined {
  const [, quota, seconds = "0", increment = "0", more] =
    TIME_CONTROL.exec(tags.get("timecontrol") ?? "") ?? [];
  const timed = moves.slice(0, moves.findLastIndex(({ leftMs }) => leftMs !== undefined) + 1);
  // A record has only one time period. For a game with several, keep a clock only if the file gives
  // the time after some moves.
  if (timed.length === 0 && (quota || more)) return undefined;

  const firstTimes = timed.flatMap(({ leftMs }) => leftMs ?? []).slice(0, 2);
  const initialMs = 1000 * Number(seconds) || Math.max(0, ...firstTimes);
  if (initialMs === 0) return undefined;
  const leftMs: number[] = [];
  // A move without a time leaves its player's clock as it was.
  for (const move of timed) leftMs.push(move.leftMs ?? leftMs.at(-2) ?? initialMs);
  return { initialMs, incrementMs: Math.round(1000 * Number(increment)), leftMs, usedMs: 0 };
}

/** How a game ended, where the rules did not end it. */
export function endedBy({ tags }: WrittenGame, winner: Outcome["winner"]): Outcome["by"] {
  const termination = tags.get("termination") ?? "";
  if (/time forfeit|(won|lost) on time|timeout/i.test(termination)) return "time";
  if (winner === 0) return "agreement";
  return /infraction|abandon|forfeit/i.test(termination) ? "forfeit" : "resignation";
}

/** "Ann - Bob, 2026-03-14, 1-0". A game without names is told by its first moves. */
export function headingOf(written: WrittenGame, leader: Colour): string {
  const { moves, tags, result = tags.get("result") } = written;
  const names = namesOf(written, leader)?.map((name) => name || "?");
  const opening = moves.slice(0, MOVES_IN_A_HEADING).map(({ text }) => text);
  const who = names?.join(" - ") ?? (opening.join(" ") || "a position");
  return [who, dateOf(written), result === "*" ? undefined : result].filter(Boolean).join(", ");
}
