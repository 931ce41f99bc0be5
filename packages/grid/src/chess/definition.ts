import type { GameDefinition, GameOptions } from "@games/core";
import { analyse, ratedOpponent } from "./analysis.js";
import { COACH } from "./coach.js";
import { checkFen } from "./fen.js";
import { savedChessGame, type ChessGame } from "./game.js";
import { gesturesOf } from "./gestures.js";
import { BEGINNER_LEVELS } from "./levels.js";
import { couldMate } from "./material.js";
import { parseTyped } from "./notation.js";
import { PGN } from "./pgn-reader.js";
import { writePgn } from "./pgn.js";
import { positionOf } from "./position.js";
import { HIGHEST_ELO, LOWEST_ELO } from "./strength.js";
import { otherColour, viewOf } from "./view.js";

const HARD_ELO = 1700;

/** Chess for apps. `easy` and `medium` are for beginners, and the rest is the engine. */
export const chess: GameDefinition<ChessGame> = {
  id: "chess",
  title: "Chess",
  rules:
    "The usual rules: checkmate wins. Stalemate, a third repetition, 50 moves each without a capture or a pawn's move, " +
    "and too few pieces to mate are draws.",
  options: [{ name: "fen", value: "fen", description: "the position to start from, in FEN" }],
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
  coach: COACH,
  ratings: { easy: 250, medium: 750, hard: HARD_ELO, best: HIGHEST_ELO },
  rated: { lowest: LOWEST_ELO, highest: HIGHEST_ELO, opponent: ratedOpponent },
  notation: {
    help: () => "type it in SAN (e4, Nf3, O-O) or UCI (g1f3)",
    parse: parseTyped,
    format: (game, move) => positionOf(game).canonical(move) ?? move,
  },
  view: (game) => viewOf(positionOf(game)),
  gestures: (game) => gesturesOf(positionOf(game)),
  canStillWin(game, seat) {
    const { board, mover } = positionOf(game);
    return couldMate(board, seat === mover ? board.turn() : otherColour(board.turn()));
  },
  uciPosition(game) {
    const { line, startFen } = positionOf(game);
    const moves = line.map(({ lan }) => lan);
    return `fen ${startFen}${moves.length > 0 ? ` moves ${moves.join(" ")}` : ""}`;
  },
  exportGame: (game, players, record) => writePgn(positionOf(game), players, record),
  fileFormat: PGN,
};
