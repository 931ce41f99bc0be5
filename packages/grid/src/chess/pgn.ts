/** Writing PGN in its export format. chess.js's own writer strays from it. */
import type { ClockRecord, GameRecord, Outcome, Seat } from "@games/core";
import { DEFAULT_POSITION, type Move } from "chess.js";
import type { ChessPosition } from "./position.js";

const LONGEST_LINE = 79;

const TERMINATIONS: Readonly<Record<Outcome["by"], string | undefined>> = {
  rules: undefined,
  resignation: "normal",
  agreement: "normal",
  time: "time forfeit",
  forfeit: "rules infraction",
};

/** What a record adds to the moves. */
type Details = Pick<GameRecord, "ending" | "clock" | "started">;

function resultOf(outcome: Outcome | undefined, white: Seat): string {
  if (!outcome) return "*";
  if (outcome.winner === 0) return "1/2-1/2";
  return outcome.winner === white ? "1-0" : "0-1";
}

function remarkOn({ winner, by }: Outcome, white: Seat): string[] {
  const loser = winner === white ? "Black" : "White";
  if (by === "resignation") return [`{${loser} resigns.}`];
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

function moveTokens(line: readonly Move[], clock: ClockRecord | undefined): string[] {
  return line.flatMap(({ san, color, before }, ply) => {
    const number = before.slice(before.lastIndexOf(" ") + 1);
    const leftMs = clock?.leftMs[ply];
    const tokens = leftMs === undefined ? [san] : [san, clockComment(leftMs)];
    if (color === "w") return [`${number}.`, ...tokens];
    // Black's move has a number only where White's does not come right before it.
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

/** The game up to this position. `players` are the names of players 1 and 2. */
export function writePgn(
  position: ChessPosition,
  players: readonly [string, string],
  { ending, clock, started }: Details = {},
): string {
  const { line, startFen } = position;
  const white: Seat = startFen.includes(" w ") ? 1 : 2;
  const outcome: Outcome | undefined = position.over
    ? { winner: position.winner, by: "rules" }
    : ending;
  const result = resultOf(outcome, white);
  const isSetUp = startFen !== DEFAULT_POSITION;
  // The seven that every game has, in their fixed order, and then the rest by the alphabet.
  const tags = {
    Event: "?",
    Site: "?",
    Date: started?.replaceAll("-", ".") ?? "????.??.??",
    Round: "?",
    White: players[white === 1 ? 0 : 1],
    Black: players[white === 1 ? 1 : 0],
    Result: result,
    FEN: isSetUp ? startFen : undefined,
    SetUp: isSetUp ? "1" : undefined,
    Termination: outcome && TERMINATIONS[outcome.by],
    TimeControl: clock && timeControlOf(clock),
  };
  const tagLines = Object.entries(tags).flatMap(([name, value]) =>
    value === undefined ? [] : [tagLine(name, value)],
  );
  const remark = outcome ? remarkOn(outcome, white) : [];
  const moveLines = fillLines([...moveTokens(line, clock), ...remark, result]);
  return `${tagLines.join("\n")}\n\n${moveLines.join("\n")}\n\n`;
}
