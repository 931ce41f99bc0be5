/**
 * An opponent for games with dice or hidden cards. A tree search on the real game would cheat
 * there, because it would see the next roll or the other player's cards.
 */
import type { PlayableGame } from "../game.js";
import { refuseNaN } from "../limits.js";
import type { Random } from "../random.js";
import { shuffledMoves, type Opponent } from "./opponent.js";
import { estimateOf, playOut, rewardFor } from "./playout.js";

/** How a sampling opponent guesses the hidden parts of a game, and how much it searches. */
export interface SamplingOptions<Seen> {
  /**
   * Makes a game that agrees with what the mover has seen. All hidden parts are drawn at random.
   */
  readonly sample: (seen: Seen, random: Random) => PlayableGame;
  /** Positions to visit for each move, those of the playouts included. */
  readonly maxNodes: number;
}

/**
 * Tries each move on many sampled games, and plays the one whose random playouts go best. Every
 * sample is new, so it never counts on a roll or a card that it cannot know.
 */
export function samplingOpponent<Seen>({
  sample,
  maxNodes,
}: SamplingOptions<Seen>): Opponent<Seen> {
  refuseNaN({ maxNodes });
  return {
    chooseMove(seen, { random, shouldStop }) {
      const moves = shuffledMoves(sample(seen, random), random);
      const tallies = moves.map((move) => ({ move, reward: 0 }));
      let samples = 0;
      let nodes = 0;
      while (moves.length > 1 && nodes < maxNodes && !shouldStop?.()) {
        const sampled = sample(seen, random);
        for (const tally of tallies) {
          const game = sampled.clone();
          game.executeMove(tally.move);
          nodes += 1 + playOut(game, random);
          tally.reward += rewardFor(sampled.currentPlayer(), game.determineWinner());
        }
        samples++;
      }
      if (samples === 0) return { move: moves[0] };
      const best = tallies.reduce((leader, tally) =>
        tally.reward > leader.reward ? tally : leader,
      );
      return { move: best.move, estimate: estimateOf(best.reward, samples) };
    },
  };
}
