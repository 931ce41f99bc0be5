/** Players as a record names them: "human", a level, or a program with its command. */
import type { AnyDefinition, Seat } from "@games/core";
import { quote, suggest, visible } from "@games/core/text";
import { ofSeat, SEATS, type Pair } from "./seats.js";

/** The label of a person. */
export const HUMAN = "human";

const BOT_LABEL_LENGTH = 40;

/** A record or a snapshot. */
export interface Seated {
  readonly players: Pair<string>;
}

/** A player that is another program. */
export interface ProgramLabel {
  readonly protocol: "bot" | "uci";
  readonly command: string;
}

/** Reads a label such as `uci:stockfish` or `bot:python3 bot.py`. */
export function programOf(player: string): ProgramLabel | undefined {
  const [, prefix, command] = /^(bot|uci):(.*)$/is.exec(player) ?? [];
  if (prefix === undefined || !command?.trim()) return undefined;
  return { protocol: prefix.toLowerCase() === "bot" ? "bot" : "uci", command };
}

/** The player's label for the record. Throws if this game cannot seat such a player. */
export function checkPlayer(definition: AnyDefinition, typed: string): string {
  const protocols = definition.uciPosition ? ["bot", "uci"] : ["bot"];
  const program = programOf(typed);
  if (program && protocols.includes(program.protocol)) return typed;
  const known = [HUMAN, ...Object.keys(definition.levels)];
  if (known.includes(typed.toLowerCase())) return typed.toLowerCase();
  const all = [...known, ...protocols.map((protocol) => `${protocol}:<command>`)];
  const hint = suggest(typed, known) ?? `choose from ${all.join(", ")}`;
  throw new Error(`${definition.title} has no player ${quote(typed)}; ${hint}`);
}

/** Whom a person plays unless they choose. */
export function usualOpponent({ levels }: AnyDefinition): string {
  return levels.medium ? "medium" : (Object.keys(levels)[0] ?? HUMAN);
}

export function isHuman({ players }: Seated, seat: Seat): boolean {
  return ofSeat(players, seat) === HUMAN;
}

export function humanSeats(seated: Seated): Seat[] {
  return SEATS.filter((seat) => isHuman(seated, seat));
}

/** A label, cut short and safe to print. A class's bots differ at the end of their commands. */
export function shortLabel(player: string): string {
  const characters = Array.from(player);
  if (programOf(player)?.protocol === "bot" && characters.length > BOT_LABEL_LENGTH) {
    return `bot:…${visible(characters.slice("bot:…".length - BOT_LABEL_LENGTH).join(""))}`;
  }
  return quote(player).slice(1, -1);
}

/** "Player 1" for a person, "Player 2 (medium)" for the computer. */
export function nameOf({ players }: Seated, seat: Seat): string {
  const player = ofSeat(players, seat);
  return player === HUMAN ? `Player ${seat}` : `Player ${seat} (${shortLabel(player)})`;
}
