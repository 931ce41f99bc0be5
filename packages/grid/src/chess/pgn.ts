/**
 * Writes PGN in the standard's export format. The writer of chess.js does not follow it exactly.
 */
import { DEFAULT_POSITION } from "chess.js";
import { writeTagged, type Details } from "../files/tagged-writer.js";
import { fieldsOf } from "./fen.js";
import type { ChessPosition } from "./position.js";

/** The game up to this position. `players` are the names of players 1 and 2. */
export function writePgn(
  position: ChessPosition,
  players: readonly [string, string],
  { ending, clock, started }: Details = {},
): string {
  const { line, startFen } = position;
  const { whiteMoves, moveNumber } = fieldsOf(startFen);
  const isSetUp = startFen !== DEFAULT_POSITION;
  return writeTagged({
    leader: "White",
    leaderSeat: whiteMoves ? 1 : 2,
    players,
    tags: isSetUp ? { FEN: startFen, SetUp: "1" } : {},
    firstMoveNumber: moveNumber,
    moves: line.map(({ san }) => san),
    outcome: position.over ? { winner: position.winner, by: "rules" } : ending,
    clock,
    started,
  });
}
