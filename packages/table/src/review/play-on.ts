/** A new game that branches off a reviewed one. */
import { Match, type ClockRecord, type GameRecord, type Seat } from "@games/core";
import { HUMAN, onlyHuman, programOf, usualOpponent } from "../playing/players.js";
import { ofSeat } from "../playing/seats.js";

/**
 * Who plays a seat in the new game. People and levels keep their seats. A program is replaced by a
 * level, because a command that is read from a file must never be run.
 */
function playerIn(saved: Match, seat: Seat, mover: Seat): string {
  const { definition, record } = saved;
  const former = ofSeat(record.players, seat);
  const hasPerson = record.players.includes(HUMAN);
  // On an analysis board, or in a game between two computers, the person takes the side to move.
  const isAnalysis = saved.moveCount === 0 && !onlyHuman(record);
  if ((isAnalysis || !hasPerson) && seat === mover) return HUMAN;
  return isAnalysis || programOf(former) ? usualOpponent(definition) : former;
}

/** The times of the moves that the two games share. */
function clockUpTo(
  { clock, moves: played }: GameRecord,
  moves: readonly string[],
): ClockRecord | undefined {
  const firstOther = moves.findIndex((move, ply) => move !== played[ply]);
  const shared = firstOther === -1 ? moves.length : firstOther;
  return clock && { ...clock, leftMs: clock.leftMs.slice(0, shared), usedMs: 0 };
}

/**
 * A new match that continues from these moves. If that is not possible, a sentence that says why.
 */
export function playOnFrom(saved: Match, moves: readonly string[]): Match | string {
  const { definition, record } = saved;
  if (definition.secrets && saved.outcome) {
    return "The end of this game showed its secrets, so it cannot be played on. Start a new one.";
  }
  if (definition.secrets && !onlyHuman(record)) {
    return "This game is not over, and that would show a player's secrets.";
  }
  const { format, game, options, seed, names } = record;
  const branch = { format, game, options, seed, players: record.players, assisted: true, moves };
  const { mover } = Match.resume(definition, branch);
  if (!mover) return "The game is over here. Step back to play on from an earlier move.";
  const players = [playerIn(saved, 1, mover), playerIn(saved, 2, mover)] as const;
  return Match.resume(definition, { ...branch, players, names, clock: clockUpTo(record, moves) });
}
