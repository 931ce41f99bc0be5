/** Writing a game in the export format of PGN, which PDN follows. */
import type { ClockRecord, GameRecord, Outcome, Seat } from "@games/core";
import { otherColour, type Colour } from "./tags.js";

const LONGEST_LINE = 79;

const TERMINATIONS: Readonly<Record<Outcome["by"], string | undefined>> = {
  rules: undefined,
  resignation: "normal",
  agreement: "normal",
  time: "time forfeit",
  forfeit: "rules infraction",
};

/** What a record adds to the moves. */
export type Details = Pick<GameRecord, "ending" | "clock" | "started">;

export interface TaggedGame extends Omit<Details, "ending"> {
  /** The colour that starts a usual game. Its tag comes first, and 1-0 is its win. */
  readonly leader: Colour;
  readonly leaderSeat: Seat;
  /** The names of players 1 and 2. */
  readonly players: readonly [string, string];
  /** The format's own tags, in alphabetical order. One without a value is left out. */
  readonly tags: Readonly<Record<string, string | undefined>>;
  readonly firstMoveNumber: number;
  readonly moves: readonly string[];
  readonly outcome: Outcome | undefined;
}

export function resultToken(outcome: Outcome | undefined, firstNamed: Seat): string {
  if (!outcome) return "*";
  if (outcome.winner === 0) return "1/2-1/2";
  return outcome.winner === firstNamed ? "1-0" : "0-1";
}

function remarkOn({ outcome, leader, leaderSeat }: TaggedGame): string[] {
  if (!outcome) return [];
  const { winner, by } = outcome;
  const loser = winner === leaderSeat ? otherColour(leader) : leader;
  if (by === "resignation") return [`{${loser} resigns.}`];
  if (by === "time" && winner === 0) {
    return ["{Drawn: time ran out, and the other side cannot win.}"];
  }
  if (by === "time") return [`{${loser} loses on time.}`];
  if (by === "forfeit") return [`{${loser} forfeits.}`];
  return by === "agreement" ? ["{Drawn by agreement.}"] : [];
}

function timeControlOf({ initialMs, incrementMs }: ClockRecord): string {
  const initial = Math.ceil(initialMs / 1000);
  return incrementMs === 0 ? `${initial}` : `${initial}+${incrementMs / 1000}`;
}

function clockComment(leftMs: number): string {
  const seconds = Math.floor(leftMs / 1000);
  const twoDigits = (count: number): string => `${Math.floor(count) % 60}`.padStart(2, "0");
  return `{[%clk ${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}]}`;
}

function moveTokens({ moves, clock, leaderSeat, firstMoveNumber }: TaggedGame): string[] {
  return moves.flatMap((move, ply) => {
    const halfMoves = leaderSeat === 1 ? ply : ply + 1;
    const number = firstMoveNumber + Math.floor(halfMoves / 2);
    const leftMs = clock?.leftMs[ply];
    const tokens = leftMs === undefined ? [move] : [move, clockComment(leftMs)];
    if (halfMoves % 2 === 0) return [`${number}.`, ...tokens];
    // A reply has a number only where the move that it answers does not come right before it.
    const standsAlone = ply === 0 || clock?.leftMs[ply - 1] !== undefined;
    return standsAlone ? [`${number}...`, ...tokens] : tokens;
  });
}

function fillLines(tokens: readonly string[]): string[] {
  const lines: string[] = [];
  let line = "";
  for (const token of tokens) {
    if (line.length + 1 + token.length > LONGEST_LINE) {
      lines.push(line);
      line = "";
    }
    line += line === "" ? token : ` ${token}`;
  }
  return [...lines, line];
}

/** Many readers do not understand an escaped quote, so none is written. */
function tagLine(name: string, value: string): string {
  return `[${name} "${value.replace(/["\\\p{Cc}]/gu, "'")}"]`;
}

export function writeTagged(game: TaggedGame): string {
  const { leader, leaderSeat, players, outcome, clock, started } = game;
  const result = resultToken(outcome, leaderSeat);
  // First the seven tags that every game has, in their fixed order. The rest are alphabetical.
  const tags = {
    Event: "?",
    Site: "?",
    Date: started?.replaceAll("-", ".") ?? "????.??.??",
    Round: "?",
    [leader]: players[leaderSeat === 1 ? 0 : 1],
    [otherColour(leader)]: players[leaderSeat === 1 ? 1 : 0],
    Result: result,
    ...game.tags,
    Termination: outcome && TERMINATIONS[outcome.by],
    TimeControl: clock && timeControlOf(clock),
  };
  const tagLines = Object.entries(tags).flatMap(([name, value]) =>
    value === undefined ? [] : [tagLine(name, value)],
  );
  const moveLines = fillLines([...moveTokens(game), ...remarkOn(game), result]);
  return `${tagLines.join("\n")}\n\n${moveLines.join("\n")}\n\n`;
}
