/** Monte Carlo tree search (UCT). It needs no evaluation, so any game gets it free. */
import type { PlayableGame, Seat } from "../game.js";
import type { Random } from "../random.js";
import { shuffledMoves, type Opponent } from "./opponent.js";

/** The strength of a Monte Carlo opponent. */
export interface MonteCarloOptions {
  /** Positions to visit for each move, those of the playouts included. */
  readonly maxNodes: number;
}

const EXPLORATION = 1.2;
/** A playout that runs this long counts as a draw. */
const LONGEST_PLAYOUT = 1000;

interface Node {
  readonly move: string;
  /** Who made the move, and so whose reward this is: a player may move twice in a row. */
  readonly mover: Seat;
  readonly untried: string[];
  readonly children: Node[];
  visits: number;
  reward: number;
}

function highest(nodes: readonly Node[], value: (node: Node) => number): Node | undefined {
  let best: Node | undefined;
  let bestValue = -Infinity;
  for (const node of nodes) {
    const nodeValue = value(node);
    if (nodeValue > bestValue) [best, bestValue] = [node, nodeValue];
  }
  return best;
}

/** Plays down the tree to one new node, or to the end of the game. */
function descend(root: Node, game: PlayableGame, random: Random): Node[] {
  const path = [root];
  for (let node = root; ;) {
    const move = node.untried.pop();
    if (move !== undefined) {
      const mover = game.currentPlayer();
      game.executeMove(move);
      const leaf = {
        move,
        mover,
        untried: random.shuffle(game.legalMoves()),
        children: [],
        visits: 0,
        reward: 0,
      };
      node.children.push(leaf);
      return [...path, leaf];
    }
    const logVisits = Math.log(node.visits);
    const child = highest(
      node.children,
      ({ reward, visits }) => reward / visits + EXPLORATION * Math.sqrt(logVisits / visits),
    );
    if (child === undefined) return path;
    game.executeMove(child.move);
    path.push((node = child));
  }
}

/** Grows the tree by one playout, leaves the game as it was, and returns the moves played. */
function simulate(root: Node, game: PlayableGame, random: Random): number {
  const path = descend(root, game, random);
  let played = path.length - 1;
  for (; played < LONGEST_PLAYOUT && !game.gameOver(); played++) {
    game.executeMove(random.pick(game.legalMoves()));
  }
  const winner = game.determineWinner();
  for (const node of path) {
    node.visits++;
    node.reward += winner === 0 ? 0.5 : Number(winner === node.mover);
  }
  for (let undone = 0; undone < played; undone++) game.undoMove();
  return played;
}

/** Plays the move whose random playouts go best. For games without hidden information. */
export function monteCarloOpponent({ maxNodes }: MonteCarloOptions): Opponent {
  return {
    chooseMove(position, { random, shouldStop }) {
      const game = position.clone();
      const untried = shuffledMoves(game, random);
      const [move] = untried;
      if (untried.length === 1) return { move };
      const root: Node = {
        move,
        mover: game.currentPlayer(),
        untried,
        children: [],
        visits: 0,
        reward: 0,
      };
      for (let nodes = 0; nodes < maxNodes && !shouldStop?.();)
        nodes += simulate(root, game, random);
      const best = highest(root.children, (child) => child.visits + child.reward);
      return best ? { move: best.move, estimate: (2 * best.reward) / best.visits - 1 } : { move };
    },
  };
}
