/**
 * PDN, the draughts players' PGN. In English draughts Black moves first, and 1-0 is Black's win.
 */
import type { FileFormat, GameOptions, GameRecord } from "@games/core";
import { quote } from "@games/core/text";
import { taggedGames } from "../files/tagged-games.js";
import { writeTagged } from "../files/tagged-writer.js";
import { fileFormatOf, type Dialect, type Start } from "../files/to-record.js";
import type { WrittenGame } from "../files/written-game.js";
import { CheckersGame, savedCheckersGame } from "./game.js";
import { nameOf } from "./moves.js";
import { parseMove } from "./notation.js";
import { describePosition } from "./position-text.js";
import { positionOf, positionsOf, type CheckersPosition } from "./position.js";
import { recognise } from "./recognise.js";

const RESULTS = /^([012]-0|0-[12]|1-1|1\/2-1\/2|\*)$/;
const ENGLISH = "21";
const FIRST_WHITE_SQUARE = 21;
const OTHER_GAME_TYPES = new Map([
  ["20", "international draughts"],
  ["22", "Italian draughts"],
  ["23", "pool checkers"],
  ["24", "Spanish draughts"],
  ["25", "Russian draughts"],
  ["26", "Brazilian draughts"],
  ["27", "Canadian draughts"],
  ["28", "Portuguese draughts"],
  ["29", "Czech draughts"],
  ["30", "Turkish draughts"],
  ["31", "Thai draughts"],
  ["40", "Frisian draughts"],
]);

function isUsualStart(position: CheckersPosition): boolean {
  return describePosition(position) === describePosition(positionOf(new CheckersGame()));
}

/** Why this is another kind of draughts, if it is. Most files have no GameType tag to say so. */
function otherVariant({ tags, moves }: WrittenGame): string | undefined {
  const type = tags.get("gametype")?.split(",")[0]?.trim() ?? "";
  if (type === ENGLISH) return undefined;
  if (!/^\??$/.test(type)) {
    return `it is ${OTHER_GAME_TYPES.get(type) ?? "another game"} (GameType ${quote(type)})`;
  }
  const written = [tags.get("fen") ?? "", ...moves.map(({ text }) => text)];
  // One such square may be a typing mistake, and is better reported as a bad move.
  const offBoard = written.join(" ").match(/(?<!\d)(3[3-9]|4\d|50)(?!\d)/g) ?? [];
  if (offBoard.length > 1) return "it has squares above 32, as international draughts does";
  const firstSquare = Number.parseInt(moves[0]?.text ?? "");
  if (!tags.has("fen") && firstSquare >= FIRST_WHITE_SQUARE) {
    return "White moves first in it, as in Italian or international draughts";
  }
  const hasLetters = written.slice(0, 2).some((text) => /[a-h][1-8]/.test(text));
  return hasLetters ? "its squares have letters, as in Russian draughts" : undefined;
}

function start(written: WrittenGame): Start<CheckersGame> {
  const variant = otherVariant(written);
  if (variant) throw new RangeError(`${variant}, and only English draughts is played here`);
  const fen = written.tags.get("fen");
  const game = savedCheckersGame({
    ...(fen && { position: fen }),
    drawFreePlies: Number.MAX_SAFE_INTEGER,
  });
  const position = positionOf(game);
  const options: GameOptions = isUsualStart(position)
    ? {}
    : { position: describePosition(position) };
  const blackStarts = position.side === "black";
  return {
    game,
    options,
    firstColour: blackStarts ? "Black" : "White",
    firstNamed: blackStarts ? 1 : 2,
    firstMoveNumber: 1,
  };
}

const DIALECT: Dialect<CheckersGame> = {
  id: "checkers",
  format: "PDN",
  leader: "Black",
  gamesIn: (text) => taggedGames(text, RESULTS),
  start,
  parse: (game, text) => parseMove(game, text.replace(/[:×]/g, "x")),
  canClaimDraw: (game) => positionOf(game).claimableDraw() !== undefined,
};

export const PDN: FileFormat = { ...fileFormatOf(DIALECT), extension: "pdn", recognise };

/** `players` are the names of players 1 and 2. */
export function writePdn(
  game: CheckersGame,
  players: readonly [string, string],
  record?: GameRecord,
): string {
  const [first, ...later] = positionsOf(game);
  return writeTagged({
    leader: "Black",
    leaderSeat: first.side === "black" ? 1 : 2,
    players,
    tags: { FEN: isUsualStart(first) ? undefined : describePosition(first), GameType: ENGLISH },
    firstMoveNumber: 1,
    moves: later.flatMap(({ lastMove }) => (lastMove ? nameOf(lastMove) : [])),
    outcome: game.gameOver() ? { winner: game.determineWinner(), by: "rules" } : record?.ending,
    clock: record?.clock,
    started: record?.started,
  });
}
