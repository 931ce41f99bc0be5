/**
 * An Othello game as a line, `f5d6c3…`, after its start position if it has one. Black is named
 * first.
 */
import type { FileFormat, GameOptions, GameRecord, ParsedMove } from "@games/core";
import { taggedGames } from "../files/tagged-games.js";
import { resultToken } from "../files/tagged-writer.js";
import { fileFormatOf, type Dialect, type Start } from "../files/to-record.js";
import {
  MOVE_NUMBERS,
  transcriptGames,
  wordsOf,
  type TranscriptLine,
} from "../files/transcripts.js";
import type { WrittenGame } from "../files/written-game.js";
import { CELLS, emptyCells, sizeOf } from "./discs.js";
import { OthelloGame } from "./game.js";
import { describePosition } from "./position-text.js";
import { CELL_NAMES, OthelloPosition, PASS, positionOf, positionsOf } from "./position.js";
import { recognise } from "./recognise.js";

/**
 * The second alternative matches a position with the wrong number of cells, so that the error is
 * about the position and not about a move.
 */
const POSITION = /^(?:(?:[XO*.-]\s{0,9}){64}[XO*]|[XO*.-][XO*.\s-]{15,999})/i;
const WRITTEN_PASS = /^(pass|pa|ps|--)$/;
/** Also matches text that is not a move, so that it is reported where it stands. */
const WORD = /pass|pa|ps|--|[a-z]\d+|[a-z]+|[^\s\d,.-]/gi;
/** Tournament games also come in PGN's layout, with the discs as their result. */
const HAS_TAGS = /^\ufeff?\[\w{1,99} "/m;
const TAGGED_RESULTS = /^(\d+[-:]\d+|1\/2-1\/2|\*)$/;

function isUsualStart(position: OthelloPosition): boolean {
  return describePosition(position) === describePosition(new OthelloPosition());
}

function readLine(content: string): TranscriptLine {
  const position = POSITION.exec(content)?.[0];
  const moves = content.slice(position?.length).replace(MOVE_NUMBERS, " ");
  return { position, moves: wordsOf(moves, WORD) };
}

function start({ tags }: WrittenGame): Start<OthelloGame> {
  const game = new OthelloGame({ position: tags.get("fen") });
  const position = positionOf(game);
  const options: GameOptions = isUsualStart(position)
    ? {}
    : { position: describePosition(position) };
  const { blackSeat } = position;
  return { game, options, firstColour: blackSeat === 1 ? "Black" : "White", firstNamed: blackSeat };
}

/** Most transcripts leave passes out, since a pass is never a choice. */
function parse(game: OthelloGame, text: string): ParsedMove {
  const move = text.toLowerCase();
  if (WRITTEN_PASS.test(move)) return { moves: [PASS] };
  return { moves: game.isValidMove(PASS) ? [PASS, move] : [move] };
}

const DIALECT: Dialect<OthelloGame> = {
  id: "othello",
  format: "Othello transcript",
  leader: "Black",
  gamesIn: (text) =>
    HAS_TAGS.test(text) ? taggedGames(text, TAGGED_RESULTS) : transcriptGames(text, readLine),
  start,
  parse,
};

export const TRANSCRIPT: FileFormat = { ...fileFormatOf(DIALECT), recognise };

/** Black's discs and White's. The empty cells go to the winner, so a wipe-out is 64-0. */
function finalScore({ blackLead, discs }: OthelloPosition): string {
  const lead = blackLead + Math.sign(blackLead) * sizeOf(emptyCells(discs));
  return `${(CELLS + lead) / 2}-${(CELLS - lead) / 2}`;
}

/** A game that ended before the board was full gets its result, since it may look unfinished. */
function resultOf(game: OthelloGame, record: GameRecord | undefined): string | undefined {
  const last = positionOf(game);
  if (game.gameOver()) return sizeOf(emptyCells(last.discs)) > 0 ? finalScore(last) : undefined;
  return record?.ending && resultToken(record.ending, last.blackSeat);
}

export function writeTranscript(game: OthelloGame, record?: GameRecord): string {
  const [first, ...later] = positionsOf(game);
  const cells = later.flatMap(({ lastCell }) =>
    lastCell === undefined ? [] : CELL_NAMES[lastCell],
  );
  const endsInPass = later.length > 0 && positionOf(game).lastCell === undefined;
  const words = [
    // Without a move or a position, the line would be empty.
    isUsualStart(first) && cells.length > 0 ? undefined : describePosition(first),
    cells.join(""),
    // No later move shows that this pass was made.
    endsInPass ? PASS : undefined,
    resultOf(game, record),
  ];
  return `${words.filter(Boolean).join(" ")}\n`;
}
