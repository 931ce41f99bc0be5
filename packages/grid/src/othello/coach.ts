/** Why an Othello move was bad: corners, and how many moves each side has. */
import type { Coach, Explanation, Mistake } from "@games/core";
import type { OthelloGame } from "./game.js";
import { PASS } from "./position.js";

const CORNERS = ["a1", "h1", "a8", "h8"];
/** A lead of this many discs wins about three games in four. */
const CLEAR_LEAD = 11;
/** The other side must have this many more moves, for that to be the reason. */
const MORE_MOVES = 2;

/** What the other side can play after a move. */
function repliesTo(game: OthelloGame, move: string): string[] {
  game.executeMove(move);
  const replies = game.legalMoves().filter((reply) => reply !== PASS);
  game.undoMove();
  return replies;
}

function describeScore(score: number): string {
  if (score === 0) return "an even game";
  const discs = Math.abs(score) === 1 ? "disc" : "discs";
  return `${Math.abs(score)} ${discs} ${score > 0 ? "ahead" : "behind"}`;
}

function explain({
  game,
  played,
  better,
  missesWin,
  allowsWin,
}: Mistake<OthelloGame>): Explanation | undefined {
  if (missesWin || allowsWin) return undefined;
  const [move] = played.moves;
  const [best] = better.moves;
  const replies = repliesTo(game, move);
  const others = repliesTo(game, best);
  const theirs = ({ moves }: { moves: readonly string[] }): string[] =>
    moves.filter((_, ply) => ply % 2 === 1);
  const isGivenUp = (cell: string): boolean =>
    CORNERS.includes(cell) && !others.includes(cell) && !theirs(better).includes(cell);
  const corner = theirs(played).find(isGivenUp);
  if (corner !== undefined) {
    return {
      reason: `It gives up the corner ${corner}.`,
      line: played.moves.slice(0, played.moves.indexOf(corner) + 1),
    };
  }
  if (CORNERS.includes(best) && !CORNERS.includes(move)) {
    return { reason: `You had the corner ${best}.`, line: better.moves };
  }
  if (replies.length >= others.length + MORE_MOVES) {
    const reason = `It leaves the other side ${replies.length} moves, where ${best} leaves ${others.length}.`;
    return { reason, line: played.moves };
  }
  if (played.score === undefined || better.score === undefined) return undefined;
  const verb = played.proven && better.proven ? "With perfect play it ends" : "It should end";
  const ends = (score: number): string => (score === 0 ? "even" : describeScore(score));
  return {
    reason: `${verb} ${ends(played.score)}, where ${best} ends ${ends(better.score)}.`,
    line: played.moves,
  };
}

export const COACH: Coach<OthelloGame> = {
  winningChance: (score) => 1 / (1 + 3 ** (-score / CLEAR_LEAD)),
  describeScore,
  scoreKey: "A score is the mover's lead in discs at the end of the game.",
  explain,
};
