/** A new game that branches off a reviewed one. */
import { Match, type ClockRecord, type GameRecord, type Seat } from "@games/core";
import { HUMAN, onlyHuman, programOf, usualOpponent } from "../playing/players.js";
import { ofSeat } from "../playing/seats.js";

/** The same people play on. A program's seat goes to a level, since a file's commands never run. */
function playerIn(saved: Match, seat: Seat, mover: Seat): string {
  const { definition, record } = saved;
  const former = ofSeat(record.players, seat);
  const hasPerson = record.players.includes(HUMAN);
  // An analysis board has no players of its own, and nor has a game between computers a person.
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

/** The game with these moves, to be played on. Where it cannot be, a sentence that says why. */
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
