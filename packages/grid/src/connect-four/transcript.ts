/** A Connect Four game as a line of columns from 1 to 7: `4453…`. */
import type { FileFormat, GameRecord } from "@games/core";
import { resultToken } from "../files/tagged-writer.js";
import { fileFormatOf, type Dialect } from "../files/to-record.js";
import {
  MOVE_NUMBERS,
  transcriptGames,
  wordsOf,
  type TranscriptLine,
} from "../files/transcripts.js";
import { boardOf } from "../lines/line-game.js";
import { moveInto } from "../lines/presentation.js";
import { ConnectFourGame } from "./game.js";
import { columnsOf } from "./position.js";
import { recognise } from "./recognise.js";

/** `games solve` and the solvers' test sets put a score after the moves: `4453 -2`. */
const SOLVED = /^(\d{3,42})[\s,]+(-\d{1,2}|[1-9]|1\d|2[01]|0)$/;
/** Matches every character but the separators, so that a wrong one is reported where it stands. */
const WORD = /[^\s,-]/gu;

function readLine(content: string): TranscriptLine {
  const [, solved, score] = SOLVED.exec(content) ?? [];
  if (solved === undefined) return { moves: wordsOf(content.replace(MOVE_NUMBERS, " "), WORD) };
  const mayBeMoves = /^[1-7]+$/.test(score ?? "");
  const note = `its last number, ${score ?? ""}, is taken for a score; if it is a move, remove the space before it`;
  return { moves: solved, note: mayBeMoves ? note : undefined };
}

const DIALECT: Dialect<ConnectFourGame> = {
  id: "connect-four",
  format: "Connect Four transcript",
  leader: "White",
  gamesIn: (text) => transcriptGames(text, readLine),
  // A transcript has no tags that name the players, so the colour does not matter.
  start: () => ({ game: new ConnectFourGame(), options: {}, firstColour: "White", firstNamed: 1 }),
  parse(game, text) {
    if (!/^[1-7]$/.test(text)) return { reason: "a column is a digit from 1 to 7" };
    const column = Number(text) - 1;
    if (!boardOf(game).isOpen(column)) return { reason: `column ${text} is full` };
    return { moves: [moveInto(game, column)] };
  },
};

export const TRANSCRIPT: FileFormat = { ...fileFormatOf(DIALECT), recognise };

export function writeTranscript(game: ConnectFourGame, record?: GameRecord): string {
  const columns = columnsOf(game, "a transcript");
  const ending = game.gameOver() ? undefined : record?.ending;
  // Without a move or a result, the line would be empty.
  const result = ending || columns === "" ? resultToken(ending, 1) : "";
  return `${[columns, result].filter(Boolean).join(" ")}\n`;
}
