/** Why a chess move was bad: mates, forks and material. */
import type { Coach, Explanation, Line, Mistake } from "@games/core";
import type { Color, Move } from "chess.js";
import { describeHundredths } from "../search/hundredths.js";
import { isBookMove, openingName } from "./book.js";
import { gainOf, isFork, namePieces, playLine, tradeOf, untilSettled } from "./exchanges.js";
import type { ChessGame } from "./game.js";
import { positionOf } from "./position.js";
import { otherColour } from "./view.js";

/**
 * How fast the chance of winning rises with the score. It is lichess's figure for Stockfish times
 * 1.25, since Stockfish's scores are that much larger than this engine's for the same position.
 */
const STEEPNESS = 0.0046;
/** A longer line is named only by its first move. */
const MOST_MOVES_NAMED = 5;

const sansOf = (moves: readonly Move[]): string[] => moves.map(({ san }) => san);
const bare = (san = ""): string => san.replace("#", "");

/** The number of the winner's moves, if the line ends in the mate that its proof promises. */
function mateIn({ proven, moves }: Line, outcome: "win" | "loss"): number | undefined {
  const isShown = proven?.outcome === outcome && moves.at(-1)?.endsWith("#") === true;
  return isShown ? Math.ceil((outcome === "win" ? moves.length : moves.length - 1) / 2) : undefined;
}

function explainMate({
  played,
  better,
  missesWin,
  allowsWin,
}: Mistake<ChessGame>): Explanation | undefined {
  const [best] = better.moves;
  const [, reply] = played.moves;
  if (missesWin) return { reason: `You had ${bare(best)}, mate.`, line: better.moves };
  if (allowsWin) return { reason: `It allows ${bare(reply)}, mate.`, line: played.moves };
  const allowed = mateIn(played, "loss");
  if (allowed) {
    return {
      reason: `It allows mate in ${allowed}, starting with ${reply ?? ""}.`,
      line: played.moves,
    };
  }
  const missed = mateIn(better, "win");
  return missed
    ? { reason: `You had mate in ${missed}, starting with ${best}.`, line: better.moves }
    : undefined;
}

/** "the queen for a rook". Undefined where a promotion is part of it. */
function nameGain(moves: readonly Move[], winner: Color): string | undefined {
  if (moves.some(({ promotion }) => promotion)) return undefined;
  const { takes, gives } = tradeOf(moves, winner);
  // If only a pawn is given for the queen, players just say "the queen".
  const isWorthNaming = gives.length > 0 && !(takes.join() === "q" && gives.join() === "p");
  return isWorthNaming ? `${namePieces(takes)} for ${namePieces(gives)}` : namePieces(takes);
}

const promotes = (moves: readonly Move[], side: Color): boolean =>
  moves.some(({ color, promotion }) => color === side && promotion);

function explainLoss(moves: readonly Move[], winner: Color): string | undefined {
  const replies = moves.slice(1);
  const [first = ""] = sansOf(replies);
  const how =
    replies.length > MOST_MOVES_NAMED
      ? `, starting with ${first}`
      : ` after ${sansOf(replies).join(" ")}`;
  const gain = nameGain(moves, winner);
  if (gain === undefined) {
    return promotes(moves, winner) ? `It lets a pawn promote${how}.` : undefined;
  }
  if (isFork(replies)) return `It allows ${first}, a fork that wins ${gain}.`;
  return replies.length === 1 ? `It loses ${gain} to ${first}.` : `It loses ${gain}${how}.`;
}

function explainMiss(moves: readonly Move[], winner: Color): string | undefined {
  const [first = ""] = sansOf(moves);
  const gain = nameGain(moves, winner);
  if (gain === undefined) {
    return promotes(moves, winner) ? `You had ${first}, after which a pawn promotes.` : undefined;
  }
  return `You had ${first}, ${isFork(moves) ? "a fork that" : "which"} wins ${gain}.`;
}

function explainMaterial({ game, played, better }: Mistake<ChessGame>): Explanation | undefined {
  const { fen, board } = positionOf(game);
  const side = board.turn();
  const [afterPlayed = [], afterBetter = []] = [played, better].map(({ moves }) =>
    untilSettled(playLine(fen, moves), side),
  );
  const lost = -gainOf(afterPlayed, side);
  const missed = gainOf(afterBetter, side);
  // If the better move gives the same material, then material is not what is wrong with this move.
  if (lost + missed < 1) return undefined;
  const line = lost >= missed ? afterPlayed : afterBetter;
  const reason = lost >= missed ? explainLoss(line, otherColour(side)) : explainMiss(line, side);
  return reason === undefined ? undefined : { reason, line: sansOf(line) };
}

function explainStalemate({ game, played }: Mistake<ChessGame>): Explanation | undefined {
  const [move] = played.moves;
  const ending = positionOf(game).after(move)?.ending;
  return ending === undefined
    ? undefined
    : { reason: `It draws at once: ${ending}.`, line: [move] };
}

export const COACH: Coach<ChessGame> = {
  winningChance: (score) => 1 / (1 + Math.exp(-STEEPNESS * score)),
  describeScore: describeHundredths,
  scoreKey: "A score is the mover's lead in pawns.",
  winIsCalled: "mate",
  explain: (mistake) =>
    explainMate(mistake) ?? explainStalemate(mistake) ?? explainMaterial(mistake),
  openingName: (game) => openingName(positionOf(game)),
  isBookMove: (game, move) => isBookMove(positionOf(game), move),
};
