/** Monte Carlo tree search (UCT). It needs no evaluation function, so it can play any game. */
import type { PlayableGame, Seat } from "../game.js";
import { refuseNaN } from "../limits.js";
import type { Random } from "../random.js";
import { shuffledMoves, type Opponent } from "./opponent.js";
import { estimateOf, LONGEST_PLAYOUT, playOut, rewardFor } from "./playout.js";

/** The strength of a Monte Carlo opponent. */
export interface MonteCarloOptions {
  /** Positions to visit for each move, those of the playouts included. */
  readonly maxNodes: number;
}

/** How much a move that has seldom been tried is preferred to one that has done well. */
const EXPLORATION = 1.2;

interface Node {
  readonly move: string;
  /**
   * Who made the move. `reward` is counted for this player. It is stored because a player may move
   * twice in a row, so the depth of the node does not tell.
   */
  readonly mover: Seat;
  readonly untried: string[];
  readonly children: Node[];
  visits: number;
  reward: number;
}

function newNode(move: string, mover: Seat, untried: string[]): Node {
  return { move, mover, untried, children: [], visits: 0, reward: 0 };
}

function highest(nodes: readonly Node[], value: (node: Node) => number): Node | undefined {
  let best: Node | undefined;
  let bestValue = -Infinity;
  for (const node of nodes) {
    const nodeValue = value(node);
    if (nodeValue <= bestValue) continue;
    best = node;
    bestValue = nodeValue;
  }
  return best;
}

/** Plays down the tree to one new node, or to the end of the game. */
function descend(root: Node, game: PlayableGame, random: Random): Node[] {
  const path = [root];
  let node = root;
  while (true) {
    const move = node.untried.pop();
    if (move !== undefined) {
      const mover = game.currentPlayer();
      game.executeMove(move);
      const leaf = newNode(move, mover, random.shuffle(game.legalMoves()));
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
    path.push(child);
    node = child;
  }
}

/** Grows the tree by one playout, leaves the game as it was, and returns the moves played. */
function simulate(root: Node, game: PlayableGame, random: Random): number {
  const path = descend(root, game, random);
  const inTree = path.length - 1;
  const played = inTree + playOut(game, random, LONGEST_PLAYOUT - inTree);
  const winner = game.determineWinner();
  for (const node of path) {
    node.visits++;
    node.reward += rewardFor(node.mover, winner);
  }
  for (let undone = 0; undone < played; undone++) game.undoMove();
  return played;
}

/** Plays the move whose random playouts go best. For games without hidden information. */
export function monteCarloOpponent({ maxNodes }: MonteCarloOptions): Opponent {
  refuseNaN({ maxNodes });
  return {
    chooseMove(position, { random, shouldStop, effort = 1 }) {
      const game = position.clone();
      const untried = shuffledMoves(game, random);
      const [move] = untried;
      if (untried.length === 1) return { move };
      const root = newNode(move, game.currentPlayer(), untried);
      let nodes = 0;
      while (nodes < effort * maxNodes && !shouldStop?.()) nodes += simulate(root, game, random);
      const best = highest(root.children, (child) => child.visits + child.reward);
      return best ? { move: best.move, estimate: estimateOf(best.reward, best.visits) } : { move };
    },
  };
}
