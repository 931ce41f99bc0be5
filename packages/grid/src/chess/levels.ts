/** The two levels for beginners. They look one move ahead, and then guess. */
import type { Opponent } from "@games/core";
import type { Chess, Color, Move, PieceSymbol, Square } from "chess.js";
import { bookMove } from "./book.js";
import type { ChessGame } from "./game.js";
import { ChessPosition, positionOf } from "./position.js";
import { fileOf, rankOf } from "./square.js";

const PIECE_VALUES: Readonly<Record<PieceSymbol, number>> = {
  p: 100,
  n: 310,
  b: 320,
  r: 500,
  q: 900,
  k: 0,
};
const MATE = 100_000;
const CENTRAL_KNIGHT = 7;
const CENTRAL_BISHOP = 4;
/** A move may be chosen over one that looks up to this much better. */
const NOISE = { easy: 250, medium: 12 };
const BOOK_PLIES = { easy: 2, medium: 4 };

/** From 0 in a corner to 6 in the centre. */
function centrality(square: Square): number {
  return 7 - Math.abs(fileOf(square) - 3.5) - Math.abs(rankOf(square) - 4.5);
}

/** A bonus for knights and bishops near the centre, and for pawns that have advanced. */
function placeScore(type: PieceSymbol, color: Color, square: Square): number {
  if (type === "n") return CENTRAL_KNIGHT * centrality(square);
  if (type === "b") return CENTRAL_BISHOP * centrality(square);
  if (type !== "p") return 0;
  const advance = color === "w" ? rankOf(square) - 2 : 7 - rankOf(square);
  return advance * (advance + centrality(square));
}

/** The position's score for the side that has just moved. */
function standing(board: Chess): number {
  let total = 0;
  for (const piece of board.board().flat()) {
    if (!piece) continue;
    const { type, color, square } = piece;
    const ofPiece = PIECE_VALUES[type] + placeScore(type, color, square);
    total += color === board.turn() ? -ofPiece : ofPiece;
  }
  return total;
}

/** The most that the side to move can win with one move, counting one recapture. */
function bestReply({ board, moves }: ChessPosition): number {
  if (moves.some((san) => san.endsWith("#"))) return MATE / 2;
  const defender = board.turn() === "w" ? "b" : "w";
  const gains = moves.map((san) => {
    const [, piece = "p", square] = /^([KQRBN])?.*x([a-h][1-8])/.exec(san) ?? [];
    if (square === undefined) return san.includes("=") ? PIECE_VALUES.r : 0;
    const taken = PIECE_VALUES[board.get(square as Square)?.type ?? "p"];
    return board.isAttacked(square as Square, defender)
      ? taken - PIECE_VALUES[piece.toLowerCase() as PieceSymbol]
      : taken;
  });
  return Math.max(0, ...gains);
}

function opponent(noise: number, seesReplies: boolean, bookPlies: number): Opponent<ChessGame> {
  return {
    chooseMove(game, { random, shouldStop }) {
      const position = positionOf(game);
      const known = bookMove(position, bookPlies, random);
      if (known !== undefined) return { move: known };
      const scoreOf = (move: Move): number => {
        const next = new ChessPosition(move.after, position.mover, position);
        if (next.over) return next.winner === 0 ? 0 : MATE;
        return standing(next.board) - (seesReplies ? bestReply(next) : 0);
      };
      let best = { move: random.pick(game.legalMoves()), score: 0, appeal: -Infinity };
      for (const move of position.details) {
        if (shouldStop?.()) break;
        const score = scoreOf(move);
        const appeal = score + noise * random.float();
        if (appeal > best.appeal) best = { move: move.san, score, appeal };
      }
      const proven = best.score === MATE ? ({ outcome: "win", moves: 1 } as const) : undefined;
      return {
        move: best.move,
        proven,
        estimate: best.score / (Math.abs(best.score) + PIECE_VALUES.n),
      };
    },
  };
}

export const BEGINNER_LEVELS = {
  easy: {
    ...opponent(NOISE.easy, false, BOOK_PLIES.easy),
    description: "Grabs pieces, and never looks at your reply.",
  },
  medium: {
    ...opponent(NOISE.medium, true, BOOK_PLIES.medium),
    description: "Sees what you could capture next, but no further.",
  },
};
