/** Players as a record names them: "human", a level, a rating, or a program with its command. */
import type { AnyDefinition, Level, Match, Seat, MoveContext } from "@games/core";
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

function ratingOf(player: string): number | undefined {
  const digits = /^elo:(\d{1,5})$/i.exec(player)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** What a level or a rating, by its label, would play now. This is what a thinker runs. */
export function decideAs(match: Match, player: string, turn?: Omit<MoveContext, "random">): string {
  const elo = ratingOf(player);
  const rated = elo === undefined ? undefined : match.definition.rated?.opponent(elo);
  return match.decide(rated ?? (player as Level), turn).move;
}

/** The player's label for the record. Throws if this game cannot seat such a player. */
export function checkPlayer(definition: AnyDefinition, typed: string): string {
  const protocols = definition.uciPosition ? ["bot", "uci"] : ["bot"];
  const program = programOf(typed);
  if (program && protocols.includes(program.protocol)) return typed;
  const { rated } = definition;
  if (rated && /^elo:/i.test(typed)) {
    const elo = ratingOf(typed) ?? NaN;
    if (elo >= rated.lowest && elo <= rated.highest) return `elo:${elo}`;
    throw new Error(
      `${definition.title} has no player ${quote(typed)}; its ratings run from elo:${rated.lowest} to elo:${rated.highest}`,
    );
  }
  const known = [HUMAN, ...Object.keys(definition.levels)];
  if (known.includes(typed.toLowerCase())) return typed.toLowerCase();
  const all = [
    ...known,
    ...(rated ? ["elo:<rating>"] : []),
    ...protocols.map((protocol) => `${protocol}:<command>`),
  ];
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

/** The person's seat, where there is just one. */
export function onlyHuman(seated: Seated): Seat | undefined {
  const humans = humanSeats(seated);
  return humans.length === 1 ? humans[0] : undefined;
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
