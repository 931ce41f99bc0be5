/** Reads PGN. It also accepts the common ways in which programs and people break the standard. */
import type { FileFormat, GameOptions } from "@games/core";
import { quote } from "@games/core/text";
import { DEFAULT_POSITION } from "chess.js";
import { taggedGames } from "../files/tagged-games.js";
import { fileFormatOf, type Dialect, type Start } from "../files/to-record.js";
import type { WrittenGame } from "../files/written-game.js";
import { checkFen, fieldsOf } from "./fen.js";
import { savedChessGame, type ChessGame } from "./game.js";
import { parseWritten } from "./notation.js";
import { positionOf } from "./position.js";
import { recognise } from "./recognise.js";

const RESULTS = /^(1[-:]0|0[-:]1|1\/2-1\/2|\*)$/;
/** What sites put in the Variant tag of ordinary chess. */
const ORDINARY = /^(standard|normal|chess|classical|from ?position|[?-]?)$/i;

function start({ tags }: WrittenGame): Start<ChessGame> {
  const variant = tags.get("variant") ?? "";
  if (!ORDINARY.test(variant)) {
    throw new RangeError(
      `its variant is ${quote(variant)}, and only ordinary chess is played here`,
    );
  }
  const written = tags.get("fen") || DEFAULT_POSITION;
  // Some programs count moves from 0, which chess.js refuses.
  const fen = checkFen(written.replace(/(?<=\s\d{1,9}\s)0$/, "1"));
  const options: GameOptions = fen === DEFAULT_POSITION ? {} : { fen };
  const { whiteMoves: whiteStarts, moveNumber } = fieldsOf(fen);
  return {
    game: savedChessGame({ ...options, drawFreePlies: Number.MAX_SAFE_INTEGER }),
    options,
    firstColour: whiteStarts ? "White" : "Black",
    firstNamed: whiteStarts ? 1 : 2,
    firstMoveNumber: moveNumber,
  };
}

const DIALECT: Dialect<ChessGame> = {
  id: "chess",
  format: "PGN",
  leader: "White",
  gamesIn: (text) => taggedGames(text, RESULTS),
  start,
  parse: parseWritten,
  canClaimDraw: (game) => positionOf(game).claimableDraw() !== undefined,
};

export const PGN: FileFormat = { ...fileFormatOf(DIALECT), extension: "pgn", recognise };
