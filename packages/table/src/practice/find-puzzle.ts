/** Finds puzzles in the computer's own games, for a player who has no mistakes left to practise. */
import {
  analyse,
  createRandom,
  Match,
  winningChance,
  type AnyDefinition,
  type GameRecord,
  type RankedMove,
} from "@games/core";

/**
 * The best move's chance of winning must be at least this much higher than that of any other move.
 */
const CLEAR_MARGIN = 0.2;
/** A person cannot see why a move wins if the win takes more moves than this. */
const LONGEST_PROOF = 4;
const FEWEST_CHOICES = 3;
/** The share of an analysis's usual budget for the first look at each position. */
const GLANCE = 0.02;
/**
 * Puzzles are taken from this range of moves. The opening has few good ones, and a solver is
 * slowest there. Later than this, most games are already decided.
 */
const PLIES = { from: 12, to: 50 };

const chanceOf = (definition: AnyDefinition, move: RankedMove): number =>
  move.chance ?? winningChance(definition, move) ?? 0.5;

function hasOneClearMove(match: Match, effort: number): boolean {
  const [best, second] = analyse(match, { effort });
  if (!best || !second) return false;
  const margin = chanceOf(match.definition, best) - chanceOf(match.definition, second);
  const proofs = [best, second].map(({ proven }) => proven?.moves);
  const lengths = proofs.filter((moves) => moves !== undefined);
  const canBeSeen = lengths.length === 0 || Math.min(...lengths) <= LONGEST_PROOF;
  return margin >= CLEAR_MARGIN && canBeSeen;
}

/** Plays `medium` against itself. Its mistakes make puzzles, and stronger levels make too few. */
function playItself(definition: AnyDefinition, seed: number): GameRecord {
  const match = Match.start(definition, { seed });
  while (match.mover && match.moveCount < PLIES.to) match.play(match.decide("medium").move);
  return match.record;
}

/**
 * Finds a puzzle in a game that the computer plays against itself with this seed. Undefined if no
 * position of that game has one clearly best move.
 */
export function findPuzzle(definition: AnyDefinition, seed: number): GameRecord | undefined {
  const record = playItself(definition, seed);
  const first = Math.min(PLIES.from, record.moves.length / 2);
  const plies = [...record.moves.keys()].slice(first);
  for (const ply of createRandom(seed, "puzzle").shuffle(plies)) {
    const match = Match.resume(definition, { ...record, moves: record.moves.slice(0, ply) });
    if (match.game.legalMoves().length < FEWEST_CHOICES) continue;
    if (hasOneClearMove(match, GLANCE) && hasOneClearMove(match, 1)) return match.record;
  }
  return undefined;
}
