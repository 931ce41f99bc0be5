/** Judging the moves of a game against its analysis. */
import { analyse, negated, OUTCOME_VALUES } from "./analysis.js";
import type { Seat } from "./game.js";
import type { Match } from "./match.js";
import type { Decision } from "./opponents/opponent.js";

/** What the analysis makes of one position. Plain data, so a worker can return it. */
export interface Assessment extends Decision {
  /** Who is to move. */
  readonly seat: Seat;
  /** The move as people type it. */
  readonly text: string;
  /** In a game of chance, how likely that move is to succeed. */
  readonly chance?: number | undefined;
  /** The same for the move that was really played. */
  readonly playedChance?: number | undefined;
  /** A short sentence on why the move is good. */
  readonly reason?: string | undefined;
}

/** Assesses the position of an unfinished match, from what its mover knows. */
export function assess(match: Match, played?: string): Assessment {
  const { definition, game } = match;
  const [best] = analyse(match, { onlyBest: true });
  if (!best) throw new RangeError("the game is over: there is no move to choose");
  const playedChance =
    played === undefined ? undefined : definition.odds?.chanceOf(match.observe(), played);
  return { ...best, seat: game.currentPlayer(), playedChance };
}

/** The verdict on one move. */
export interface ReviewedMove {
  /** The position before the move. */
  readonly before: Assessment;
  /** "win" and "draw" are proven to have been thrown away; "doubtful" rests on estimates. */
  readonly fault: "win" | "draw" | "doubtful" | undefined;
  /** After the move, from -1 (player 2 wins) to 1 (player 1 wins), where anything is known. */
  readonly advantage: number | undefined;
  /** Whether the positions before and after it are both proven. */
  readonly proven?: boolean | undefined;
  /** False where nothing is known of the move's worth. Having no fault then says nothing. */
  readonly judged?: boolean | undefined;
}

// A move is doubtful if it lowers the estimate by this much, or gives away so many clear leads.
const DOUBTFUL_SWING = 0.6;
const DOUBTFUL_LEADS = 2;
/** For a player who is this far behind, one more mistake is not worth a mark. */
const HOPELESS_LEADS = 4;
/** In a game of chance, a move is doubtful below this share of the best move's chance. */
const DOUBTFUL_SHARE_OF_CHANCE = 0.5;

/** For player 1. */
interface Worth {
  readonly value: number | undefined;
  readonly proven: boolean;
}

const signOf = (seat: Seat): number => (seat === 1 ? 1 : -1);

function worthOf({ proven, estimate, seat }: Assessment): Worth {
  const value = proven ? OUTCOME_VALUES[proven.outcome] : estimate;
  return { value: seat === 1 ? value : negated(value), proven: proven !== undefined };
}

/**
 * Estimates crowd together towards -1 and 1, so a player who is a little behind can lose a queen with
 * only a small swing. This undoes the crowding: an estimate of one half is one clear lead.
 */
function losesClearLeads(before: number, after: number): boolean {
  const leadOf = (estimate: number): number => estimate / (1 - Math.abs(estimate));
  const mattered = leadOf(before) > -HOPELESS_LEADS && leadOf(after) < DOUBTFUL_LEADS;
  return mattered && leadOf(before) - leadOf(after) >= DOUBTFUL_LEADS;
}

function faultOf(assessment: Assessment, after: Worth): ReviewedMove["fault"] {
  const { chance, playedChance, seat } = assessment;
  if (chance !== undefined && playedChance !== undefined) {
    return playedChance < DOUBTFUL_SHARE_OF_CHANCE * chance ? "doubtful" : undefined;
  }
  const before = worthOf(assessment);
  if (before.value === undefined || after.value === undefined) return undefined;
  const loss = (before.value - after.value) * signOf(seat);
  if (loss > 0 && before.proven && after.proven) return before.value === 0 ? "draw" : "win";
  const lostMuch = losesClearLeads(before.value * signOf(seat), after.value * signOf(seat));
  return loss > DOUBTFUL_SWING || lostMuch ? "doubtful" : undefined;
}

/**
 * Compares each move of a match with the best one. It takes an assessment of the position
 * before each move, and of the last one too if the game is not over.
 */
export function reviewMoves(
  { game, record }: Match,
  assessments: readonly Assessment[],
): ReviewedMove[] {
  const winner = game.determineWinner();
  const result: Worth = { value: winner === 0 ? 0 : signOf(winner), proven: true };
  return assessments.slice(0, record.moves.length).map((before, at) => {
    const next = assessments[at + 1];
    const after = next ? worthOf(next) : result;
    const wasBest = before.move === record.moves[at];
    const hasValues = worthOf(before).value !== undefined && after.value !== undefined;
    return {
      before,
      fault: wasBest ? undefined : faultOf(before, after),
      proven: before.proven !== undefined && after.proven,
      judged: hasValues || before.playedChance !== undefined,
      advantage: after.value,
    };
  });
}
