import type { CellRef, GameDefinition, GameOptions } from "@games/core";
import type { Move } from "chess.js";
import { cellRef } from "../squares.js";
import { analyse, ratedOpponent } from "./analysis.js";
import { checkFen } from "./fen.js";
import { savedChessGame, type ChessGame } from "./game.js";
import { BEGINNER_LEVELS } from "./levels.js";
import { parseTyped } from "./notation.js";
import { PGN } from "./pgn-reader.js";
import { writePgn } from "./pgn.js";
import { positionOf } from "./position.js";
import { fileOf, rankOf } from "./square.js";
import { HIGHEST_ELO, LOWEST_ELO } from "./strength.js";
import { viewOf } from "./view.js";

const HARD_ELO = 1700;

const PROMOTIONS = new Map([
  ["q", "queen"],
  ["r", "rook"],
  ["b", "bishop"],
  ["n", "knight"],
]);

const cellOf = (square: string): CellRef => cellRef(8 - rankOf(square), fileOf(square));

/** The first variant is the one that a screen starts with. */
function queenFirst(moves: readonly Move[]): Move[] {
  const makesQueen = ({ promotion }: Move): boolean => promotion === "q";
  return [...moves.filter(makesQueen), ...moves.filter((move) => !makesQueen(move))];
}

/** Chess for apps. `easy` and `medium` are for beginners, and the rest is the engine. */
export const chess: GameDefinition<ChessGame> = {
  id: "chess",
  title: "Chess",
  rules:
    "The usual rules: checkmate wins. Stalemate, a third repetition, 50 moves each without a capture or a pawn's move, " +
    "and too few pieces to mate are draws. In ASCII, White has the capital letters.",
  options: [{ name: "fen", value: "fen", description: "the position to start from" }],
  setUp({ fen }): GameOptions {
    if (typeof fen === "string") checkFen(fen);
    return fen === undefined ? {} : { fen };
  },
  create: savedChessGame,
  levels: {
    ...BEGINNER_LEVELS,
    hard: {
      ...ratedOpponent(HARD_ELO),
      description: `The engine, held back to about ${HARD_ELO} Elo.`,
    },
    best: {
      ...ratedOpponent(HIGHEST_ELO),
      analyse,
      description: `The engine at full strength, about ${HIGHEST_ELO} Elo.`,
    },
  },
  rated: { lowest: LOWEST_ELO, highest: HIGHEST_ELO, opponent: ratedOpponent },
  notation: {
    help: () => "type it in SAN (e4, Nf3, O-O) or UCI (g1f3)",
    parse: parseTyped,
    format: (game, move) => positionOf(game).canonical(move) ?? move,
  },
  view: (game) => viewOf(positionOf(game)),
  gestures: (game) =>
    queenFirst(game.gameOver() ? [] : positionOf(game).details).map(
      ({ san, from, to, promotion = "" }) => ({
        move: san,
        path: [cellOf(from), cellOf(to)],
        variant: PROMOTIONS.get(promotion),
      }),
    ),
  uciPosition(game) {
    const { line, startFen } = positionOf(game);
    const moves = line.map(({ lan }) => lan);
    return `fen ${startFen}${moves.length > 0 ? ` moves ${moves.join(" ")}` : ""}`;
  },
  exportGame: (game, players, record) => writePgn(positionOf(game), players, record),
  fileFormat: PGN,
};
