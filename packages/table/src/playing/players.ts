/** Players as a record names them: "human", a level, a rating, or a program with its command. */
import type { AnyDefinition, Level, Match, Seat, MoveContext } from "@games/core";
import { quote, suggest, visible } from "@games/core/text";
import { ofSeat, SEATS, type Pair } from "./seats.js";

/** The label of a person. */
export const HUMAN = "human";

const RATING_STEP = 200;
const BOT_LABEL_LENGTH = 40;
const CUT_BOT_PREFIX = "bot:…";

/**
 * Who chooses a seat's moves: a person, a program by its protocol, or a level of the game's own.
 */
export type PlayerKind = "human" | "uci" | "bot" | "level";

/** Anything that says who plays, such as a record or a snapshot. */
export interface Seated {
  /** Each seat's label: `human`, a level, `elo:1200` or a program's. */
  readonly players: Pair<string>;
}

/** A player that is another program. */
export interface ProgramLabel {
  /** How it is spoken to: the bots' own protocol, or that of chess engines. */
  readonly protocol: "bot" | "uci";
  /** The command line that starts it. */
  readonly command: string;
}

/** Reads a label such as `uci:stockfish` or `bot:python3 bot.py`. */
export function programOf(player: string): ProgramLabel | undefined {
  const [, prefix, command] = /^(bot|uci):(.*)$/is.exec(player) ?? [];
  if (prefix === undefined || !command?.trim()) return undefined;
  return { protocol: prefix.toLowerCase() === "bot" ? "bot" : "uci", command };
}

/** The ratings that a menu offers, such as `elo:1200`. */
export function ratedPlayers({ rated }: AnyDefinition): string[] {
  if (!rated) return [];
  const players: string[] = [];
  for (let elo = rated.lowest; elo < rated.highest; elo += RATING_STEP) players.push(`elo:${elo}`);
  return players;
}

/** The number in a label such as `elo:1200`. */
export function ratingOf(player: string): number | undefined {
  const digits = /^elo:(\d{1,5})$/i.exec(player)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** What a level or a rating, by its label, would play now. This is what a thinker runs. */
export function decideAs(
  match: Match,
  player: string,
  context?: Omit<MoveContext, "random">,
): string {
  const elo = ratingOf(player);
  const rated = elo === undefined ? undefined : match.definition.rated?.opponent(elo);
  const opponent = rated ?? (player as Level);
  return match.decide(opponent, context).move;
}

/** The player's label for the record. Throws if this game cannot seat such a player. */
export function checkPlayer(definition: AnyDefinition, typed: string): string {
  const protocols = definition.uciPosition ? ["bot", "uci"] : ["bot"];
  const program = programOf(typed);
  if (program && protocols.includes(program.protocol)) return typed;
  const { rated } = definition;
  if (rated && /^elo:/i.test(typed)) {
    const elo = ratingOf(typed);
    if (elo !== undefined && elo >= rated.lowest && elo <= rated.highest) return `elo:${elo}`;
    throw new Error(
      `${definition.title} has no player ${quote(typed)}; its ratings run from elo:${rated.lowest} to elo:${rated.highest}`,
    );
  }
  const known = [HUMAN, ...Object.keys(definition.levels)];
  if (known.includes(typed.toLowerCase())) return typed.toLowerCase();
  const all = [...known];
  if (rated) all.push("elo:<rating>");
  for (const protocol of protocols) all.push(`${protocol}:<command>`);
  const hint = suggest(typed, known) ?? `choose from ${all.join(", ")}`;
  throw new Error(`${definition.title} has no player ${quote(typed)}; ${hint}`);
}

/** The default opponent: `medium`, or the first level if the game has no `medium`. */
export function usualOpponent({ levels }: AnyDefinition): string {
  if (levels.medium) return "medium";
  return Object.keys(levels)[0] ?? HUMAN;
}

export function isHuman({ players }: Seated, seat: Seat): boolean {
  return ofSeat(players, seat) === HUMAN;
}

/** The seats that people play in, in order. */
export function humanSeats(seated: Seated): Seat[] {
  return SEATS.filter((seat) => isHuman(seated, seat));
}

/** The person's seat, where there is just one. */
export function onlyHuman(seated: Seated): Seat | undefined {
  const humans = humanSeats(seated);
  return humans.length === 1 ? humans[0] : undefined;
}

/**
 * A label, cut short and safe to print. For a bot, the end is kept and not the start, because the
 * commands of students' bots usually differ only at the end.
 */
export function shortLabel(player: string): string {
  const characters = Array.from(player);
  if (programOf(player)?.protocol === "bot" && characters.length > BOT_LABEL_LENGTH) {
    const room = BOT_LABEL_LENGTH - CUT_BOT_PREFIX.length;
    const end = characters.slice(-room).join("");
    return CUT_BOT_PREFIX + visible(end);
  }
  // Quoting shortens the text and makes it safe. The quotation marks are not wanted.
  return quote(player).slice(1, -1);
}

/** "Player 1" for a person, "Player 2 (medium)" for the computer. */
export function nameOf({ players }: Seated, seat: Seat): string {
  const player = ofSeat(players, seat);
  return player === HUMAN ? `Player ${seat}` : `Player ${seat} (${shortLabel(player)})`;
}
