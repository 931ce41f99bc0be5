import type { AnalysedMove, AnalysisRequest, Decision, Solver, MoveContext } from "@games/core";
import { lazy } from "../lazy.js";
import { prospectsOf } from "../search/deepen.js";
import { OPENING_EFFORT, pickAmongBest } from "../search/variety.js";
import { lead } from "./discs.js";
import { DISC, emptiesOf, Engine, movesOf, type SolvedMove } from "./engine.js";
import type { OthelloGame } from "./game.js";
import { parsePosition } from "./position-text.js";
import { CELL_NAMES, PASS, positionOf } from "./position.js";

/** How hard to look at a position. */
interface Effort {
  readonly exactEmpties: number;
  readonly maxNodes: number;
  readonly scoresAll: boolean;
}

const BEST: Effort = { exactEmpties: 18, maxNodes: 1_200_000, scoresAll: false };
const HINT: Effort = { ...BEST, exactEmpties: 20 };
const ALL_MOVES: Effort = { exactEmpties: 20, maxNodes: 4 * BEST.maxNodes, scoresAll: true };
/**
 * The most empty cells to solve. Each one more takes about three times as long, and this many
 * already takes days.
 */
const MOST_SOLVED_EMPTIES = 36;
/**
 * With less than the usual effort, a position is solved exactly only up to this many empty cells.
 */
const QUICKLY_SOLVED_EMPTIES = 18;
/**
 * For variety in the first six moves, any move within OPENING_MARGIN discs of the best may be
 * played.
 */
const OPENING_EMPTIES = 54;
const OPENING_MARGIN = 1;
const CLEAR_LEAD = 7 * DISC;

const sharedEngine = lazy(() => new Engine());

const nameOf = (cell: number): string => CELL_NAMES[cell] ?? PASS;

function provenMove({ move, lead: score }: SolvedMove): AnalysedMove {
  if (score === 0) return { move: nameOf(move), score, proven: { outcome: "draw" } };
  return {
    move: nameOf(move),
    score,
    proven: { outcome: score > 0 ? "win" : "loss" },
    reason: `Perfect play ends ${Math.abs(score)} discs ${score > 0 ? "ahead" : "behind"}.`,
  };
}

function rank(
  game: OthelloGame,
  effort: Effort,
  { random, shouldStop }: MoveContext,
): AnalysedMove[] {
  const { exactEmpties, maxNodes, scoresAll } = effort;
  const { discs } = positionOf(game);
  const engine = sharedEngine();
  const solved =
    emptiesOf(discs) <= exactEmpties ? engine.solve(discs, { shouldStop, scoresAll }) : undefined;
  if (solved) return solved.map(provenMove);

  const ranking = engine.search(discs, random.shuffle(movesOf(discs)), {
    maxNodes,
    shouldStop,
    scoresAll,
  });
  return (scoresAll ? ranking : ranking.slice(0, 1)).map(({ move, score }) => ({
    move: nameOf(move),
    ...prospectsOf(score, CLEAR_LEAD),
    score: Math.round(score / DISC) + 0, // Adding 0 turns -0 into 0.
  }));
}

/** A score is the mover's final lead in discs. */
export function analyse(game: OthelloGame, request: AnalysisRequest): AnalysedMove[] {
  const { onlyBest, effort = 1 } = request;
  const usual = onlyBest ? HINT : ALL_MOVES;
  const exactEmpties = effort < 1 ? QUICKLY_SOLVED_EMPTIES : usual.exactEmpties;
  return rank(game, { ...usual, exactEmpties, maxNodes: effort * usual.maxNodes }, request);
}

export function chooseBestMove(game: OthelloGame, context: MoveContext): Decision {
  if (emptiesOf(positionOf(game).discs) > OPENING_EMPTIES) {
    const ranking = analyse(game, { ...context, onlyBest: false, effort: OPENING_EFFORT });
    return pickAmongBest(ranking, OPENING_MARGIN, context.random);
  }
  const [{ move, proven, estimate }] = rank(game, BEST, context) as [AnalysedMove];
  return { move, proven, estimate };
}

export function createSolver(): Solver {
  return {
    positionIn: (line) => line.replace(/;.*/s, "").trim().replace(/\s+/g, " "),
    solve(text) {
      const position = parsePosition(text);
      if (typeof position === "string") throw new SyntaxError(position);
      const { discs } = position;
      const empties = emptiesOf(discs);
      if (movesOf(discs).length === 0) return lead(discs) + Math.sign(lead(discs)) * empties;
      if (empties > MOST_SOLVED_EMPTIES) {
        throw new SyntaxError(
          `it has ${empties} empty cells, and ${MOST_SOLVED_EMPTIES} are the most that can be solved`,
        );
      }
      const [best] = sharedEngine().solve(discs) as [SolvedMove];
      return best.lead;
    },
  };
}
