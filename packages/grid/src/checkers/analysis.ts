import type { AnalysedMove, AnalysisRequest, Decision, MoveContext } from "@games/core";
import { bitsOf } from "../bits.js";
import { lazy } from "../lazy.js";
import { prospectsOf } from "../search/deepen.js";
import { OPENING_EFFORT, pickAmongBest } from "../search/variety.js";
import { Engine } from "./engine.js";
import type { CheckersGame } from "./game.js";
import { nameOf } from "./moves.js";
import { positionOf, positionsOf } from "./position.js";

const BEST_NODES = 1_200_000;
const ALL_MOVES_NODES = 4 * BEST_NODES;
/** A forced move gets only a small search, to give it a rough score. */
const FORCED_NODES = 2000;
const CLEAR_LEAD = 60;
const ALL_MEN = 24;
/**
 * For variety in the first OPENING_PLIES, any move within OPENING_MARGIN of the best may be played.
 * The margin is in hundredths of a man.
 */
const OPENING_PLIES = 4;
const OPENING_MARGIN = 8;

interface Effort {
  readonly maxNodes: number;
  readonly scoresAll?: boolean;
  readonly avoidsRepeating?: boolean;
}

const sharedEngine = lazy(() => new Engine());

function rank(
  game: CheckersGame,
  effort: Effort,
  { random, shouldStop }: MoveContext,
): AnalysedMove[] {
  const position = positionOf(game);
  const moves = position.over ? [] : random.shuffle(position.options);
  const ranking = sharedEngine().search(position, moves, {
    ...effort,
    shouldStop,
  });
  const wanted = effort.scoresAll ? ranking : ranking.slice(0, 1);
  return wanted.map(({ move, score }) => ({
    move: nameOf(move),
    ...prospectsOf(score, CLEAR_LEAD),
  }));
}

/** Scores are in hundredths of a man. */
export function analyse(game: CheckersGame, request: AnalysisRequest): AnalysedMove[] {
  const { onlyBest, effort = 1 } = request;
  return rank(
    game,
    { maxNodes: effort * (onlyBest ? BEST_NODES : ALL_MOVES_NODES), scoresAll: !onlyBest },
    request,
  );
}

function isOpening(game: CheckersGame): boolean {
  const { black, white } = positionOf(game).men;
  return bitsOf(black | white).length === ALL_MEN && positionsOf(game).length <= OPENING_PLIES;
}

export function chooseBestMove(game: CheckersGame, context: MoveContext): Decision {
  if (isOpening(game)) {
    const ranking = analyse(game, { ...context, onlyBest: false, effort: OPENING_EFFORT });
    return pickAmongBest(ranking, OPENING_MARGIN, context.random);
  }
  const isForced = positionOf(game).options.length === 1;
  const effort = { maxNodes: isForced ? FORCED_NODES : BEST_NODES, avoidsRepeating: true };
  const [{ move, proven, estimate }] = rank(game, effort, context) as [AnalysedMove];
  return { move, proven, estimate };
}
