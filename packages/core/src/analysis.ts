/** The score of each move of a position, for hints, reviews and `games analyse`. */
import { LEVELS, type AnyDefinition } from "./definition.js";
import type { PlayableGame, Seat } from "./game.js";
import { moveRandom, type Match } from "./match.js";
import type {
  AnalysedMove,
  AnalysisRequest,
  Opponent,
  Proven,
  MoveContext,
} from "./opponents/opponent.js";

/** One move with what the analysis found about it. It is plain data, so a worker can return it. */
export interface RankedMove extends AnalysedMove {
  /** The move as people type it. */
  readonly text: string;
  /** In a game of chance, how likely it is to succeed. */
  readonly chance?: number | undefined;
}

/** Each proven outcome as an estimate, so that proven and estimated moves can be compared. */
export const OUTCOME_VALUES: Readonly<Record<Proven["outcome"], number>> = {
  win: 1,
  draw: 0,
  loss: -1,
};

export const REVERSED = { win: "loss", draw: "draw", loss: "win" } as const;

/** The same value for the other player. A draw stays 0, and does not become -0. */
export const negated = (value: number | undefined): number | undefined =>
  value === undefined ? undefined : 0 - value;

export function strongestLevel({ levels, title }: AnyDefinition): Opponent<unknown> {
  const level = LEVELS.map((name) => levels[name]).findLast((each) => each !== undefined);
  if (!level) throw new RangeError(`${title} has no level best`);
  return level;
}

export function gameAfter(game: PlayableGame, move: string): PlayableGame {
  const next = game.clone();
  next.executeMove(move);
  return next;
}

/** The outcome for the player who has just moved, or undefined if the game is not over. */
function provenByRules(next: PlayableGame, mover: Seat): Proven | undefined {
  if (!next.gameOver()) return undefined;
  const winner = next.determineWinner();
  if (winner === 0) return { outcome: "draw" };
  return winner === mover ? { outcome: "win", moves: 1 } : { outcome: "loss", moves: 0 };
}

/** Marks a move that ends the game as proven. A search may have given such a move only a score. */
function withEnding(game: PlayableGame, analysed: AnalysedMove, onlyBest: boolean): AnalysedMove {
  if (analysed.proven) return analysed;
  const proven = provenByRules(gameAfter(game, analysed.move), game.currentPlayer());
  // With `onlyBest`, callers take this move's proof as the proof for the whole position. That is
  // safe only for a win: another move might still do better than a draw or a loss.
  return proven && (!onlyBest || proven.outcome === "win") ? { ...analysed, proven } : analysed;
}

/** Scores a move by playing it on a copy and asking the level about the position after it. */
function lookAhead(
  game: PlayableGame,
  move: string,
  level: Opponent<unknown>,
  context: MoveContext,
): AnalysedMove {
  const mover = game.currentPlayer();
  const next = gameAfter(game, move);
  if (next.gameOver()) return { move, proven: provenByRules(next, mover) };
  const movesAgain = next.currentPlayer() === mover;
  const { proven, estimate } = level.chooseMove(next, context);
  if (!proven) return { move, estimate: movesAgain ? estimate : negated(estimate) };
  const outcome = movesAgain ? proven.outcome : REVERSED[proven.outcome];
  if (proven.moves === undefined) return { move, proven: { outcome } };
  // `moves` counts only the winner's moves. So this move adds one only if the mover wins.
  const moves = outcome === "win" ? proven.moves + 1 : proven.moves;
  return { move, proven: { outcome, moves } };
}

/** Sorts the best move first. A quick win beats a slow win, and a slow loss beats a quick loss. */
function bestFirst(a: AnalysedMove, b: AnalysedMove): number {
  const valueOf = ({ proven, estimate = 0 }: AnalysedMove): number =>
    proven ? OUTCOME_VALUES[proven.outcome] : estimate;
  const slower = (a.proven?.moves ?? 0) - (b.proven?.moves ?? 0);
  return valueOf(b) - valueOf(a) || Math.sign(valueOf(a)) * slower;
}

function analyseByLevel(
  { definition, game }: Match,
  seen: unknown,
  request: AnalysisRequest,
): readonly AnalysedMove[] {
  const level = strongestLevel(definition);
  const ownAnalysis = level.analyse?.(seen, request);
  if (ownAnalysis) return ownAnalysis;
  if (!request.onlyBest && !definition.secrets) {
    return game
      .legalMoves()
      .map((move) => lookAhead(game, move, level, request))
      .sort(bestFirst);
  }
  const best = level.chooseMove(seen, request);
  if (request.onlyBest) return [best];
  // The other moves get no score, because playing them to see the result would reveal secrets.
  const others = game.legalMoves().filter((move) => move !== best.move);
  return [best, ...others.map((move) => ({ move }))];
}

/**
 * Lists the moves of the player to move, the best first. It uses only what that player knows. With
 * `onlyBest` the list may hold just one move. It is empty once the rules have ended the game.
 */
export function analyse(
  match: Match,
  {
    onlyBest = false,
    shouldStop,
    effort,
    mayGuess,
  }: Partial<Omit<AnalysisRequest, "random" | "memories">> = {},
): RankedMove[] {
  const { definition, game } = match;
  if (game.gameOver()) return [];
  const seen = match.observe();
  // A game without secrets always uses seed 0. An exported file has no seed, and it must get the
  // same review as the saved game. A game with secrets uses its own seed, or else the advice (such
  // as where to hide a ship) would be the same in every game.
  const seed = definition.secrets ? match.record.seed : 0;
  const request = {
    onlyBest,
    shouldStop,
    effort,
    mayGuess,
    random: moveRandom(seed, match.moveCount),
  };
  const moves = analyseByLevel(match, seen, request);
  const ranked = moves.map((each) => ({
    ...(definition.secrets ? each : withEnding(game, each, onlyBest)),
    text: definition.notation.format(game, each.move),
    chance: definition.odds?.chanceOf(seen, each.move),
  }));
  return ranked.sort((a, b) => (b.chance ?? 0) - (a.chance ?? 0));
}
