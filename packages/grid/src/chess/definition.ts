import type { CellRef, GameDefinition, GameOptions, ParsedMove } from "@games/core";
import { cellRef, textOption } from "../squares.js";
import { stateOf } from "../state-game.js";
import { analyse, ratedOpponent } from "./analysis.js";
import { checkFen } from "./fen.js";
import { savedChessGame, type ChessGame } from "./game.js";
import { BEGINNER_LEVELS } from "./levels.js";
import { writePgn } from "./pgn.js";
import { HIGHEST_ELO, LOWEST_ELO } from "./strength.js";
import { viewOf } from "./view.js";

const HARD_ELO = 1700;

const PROMOTIONS = new Map([
  ["q", "queen"],
  ["r", "rook"],
  ["b", "bishop"],
  ["n", "knight"],
]);

const cellOf = (square: string): CellRef =>
  cellRef(8 - Number(square[1]), square.charCodeAt(0) - 97);

/** Letter case matters only where it tells a bishop from the b pawn. Signs may be left out. */
function parse(game: ChessGame, text: string): ParsedMove {
  const position = stateOf(game);
  const exact = position.canonical(text);
  if (exact !== undefined) return { moves: [exact] };
  const bare = (move: string): string =>
    move
      .toLowerCase()
      .replaceAll("0", "o")
      .replace(/[\s+#=x!?-]/g, "");
  const meant = position.details
    .filter(({ san, lan, piece }) =>
      [san, lan, piece + lan].some((form) => bare(form) === bare(text)),
    )
    .map(({ san }) => san);
  if (meant.length > 1) return { reason: `say which: ${meant.join(" or ")}` };
  return {
    moves: [meant[0] ?? text.toLowerCase().replace(/^[kqrn]/, (piece) => piece.toUpperCase())],
  };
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
  create: (options) => savedChessGame(textOption(options, "fen")),
  levels: {
    ...BEGINNER_LEVELS,
    hard: ratedOpponent(HARD_ELO),
    best: { ...ratedOpponent(HIGHEST_ELO), analyse },
  },
  rated: { lowest: LOWEST_ELO, highest: HIGHEST_ELO, opponent: ratedOpponent },
  notation: {
    help: () => "type it in SAN (e4, Nf3, O-O) or UCI (g1f3)",
    parse,
    format: (game, move) => stateOf(game).canonical(move) ?? move,
  },
  view: (game) => viewOf(stateOf(game)),
  gestures: (game) =>
    (game.gameOver() ? [] : stateOf(game).details)
      .toSorted((a, b) => Number(b.promotion === "q") - Number(a.promotion === "q"))
      .map(({ san, from, to, promotion = "" }) => ({
        move: san,
        path: [cellOf(from), cellOf(to)],
        variant: PROMOTIONS.get(promotion),
      })),
  uciPosition(game) {
    const { line, startFen } = stateOf(game);
    const moves = line.map(({ lan }) => lan);
    return `fen ${startFen}${moves.length > 0 ? ` moves ${moves.join(" ")}` : ""}`;
  },
  exportGame: (game, players, record) => writePgn(stateOf(game), players, record),
};
