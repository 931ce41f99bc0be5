/** Playing and naming the well-known openings. */
import type { Random } from "@games/core";
import { DEFAULT_POSITION } from "chess.js";
import { OPENINGS, type Opening } from "./openings.js";
import type { ChessPosition } from "./position.js";
import { LOWEST_ELO } from "./strength.js";

/** No line of the book is longer. */
const LONGEST_LINE = 20;
const FEWEST_PLIES = 2;
const ELO_FOR_A_PLY = 100;

/** For how many plies a player of this rating follows the book. A weaker one leaves it sooner. */
export const bookPliesAt = (elo: number): number =>
  FEWEST_PLIES + Math.floor((elo - LOWEST_ELO) / ELO_FOR_A_PLY);

/** The game's first moves, each with a space after it. Undefined from any other start position. */
function movesTo({ line, startFen }: ChessPosition): string | undefined {
  if (startFen !== DEFAULT_POSITION) return undefined;
  return line
    .slice(0, LONGEST_LINE)
    .map(({ san }) => `${san} `)
    .join("");
}

/** The book's lines that go on from this position, each with its next move. */
function continuations(position: ChessPosition): { next: string; opening: Opening }[] {
  const played = movesTo(position);
  if (played === undefined) return [];
  return OPENINGS.flatMap((opening) => {
    if (!opening.moves.startsWith(played)) return [];
    const [next = ""] = opening.moves.slice(played.length).split(" ");
    return { next, opening };
  });
}

export function isBookMove(position: ChessPosition, move: string): boolean {
  const side = position.board.turn();
  return continuations(position).some(
    ({ next, opening }) => next === move && opening.avoidedBy !== side,
  );
}

/** A move from the book, the common ones more often. Undefined once the game has left it. */
export function bookMove(
  position: ChessPosition,
  mostPlies: number,
  random: Random,
): string | undefined {
  if (position.line.length >= mostPlies) return undefined;
  const side = position.board.turn();
  const tickets = continuations(position)
    .filter(({ opening }) => opening.avoidedBy !== side)
    .flatMap(({ next, opening }) => new Array<string>(opening.weight).fill(next));
  return tickets.length > 0 ? random.pick(tickets) : undefined;
}

/**
 * The name of the game's opening. If several names fit, it is the one that needs the most moves.
 */
export function openingName(position: ChessPosition): string | undefined {
  const played = movesTo(position) ?? "";
  const reached = OPENINGS.filter(({ namedAfter }) => played.startsWith(namedAfter));
  return reached.toSorted((a, b) => b.namedAfter.length - a.namedAfter.length)[0]?.name;
}
