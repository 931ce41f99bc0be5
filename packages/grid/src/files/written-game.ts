/** A game as a file has it. Its moves have not been checked yet. */
import { RecordError } from "@games/core";

/** Longer than any game of chess can be under FIDE's 75-move rule. */
const MOST_PLIES = 20_000;

export interface WrittenMove {
  readonly text: string;
  readonly line: number;
  /** What its player had left on the clock after it. */
  leftMs?: number | undefined;
}

export class WrittenGame {
  /** By their names in lower case. A transcript's start position is its tag `fen`. */
  readonly tags = new Map<string, string>();
  /** The main line. */
  readonly moves: WrittenMove[] = [];
  /** The token after the moves, such as `1-0`. */
  result: string | undefined;
  /** A note for the user, if reading the game needed a guess. */
  note: string | undefined;
  /** The first thing that was wrong with its text. */
  fault: { readonly line: number; readonly reason: string } | undefined;

  /** `line` is where it starts, from 1. */
  constructor(readonly line: number) {}

  addMove(text: string, line: number): void {
    if (this.moves.length < MOST_PLIES) this.moves.push({ text, line });
    else this.noteFault(line, `it has more than ${MOST_PLIES} moves, counting both sides`);
  }

  /** Records the first error. It does not throw, because the next game in the file may be fine. */
  noteFault(line: number, reason: string): void {
    this.fault ??= { line, reason };
  }
}

/** The game that was asked for. */
export interface ChosenGame {
  readonly written: WrittenGame;
  /** From 1. */
  readonly index: number;
  readonly count: number;
}

/** Counts the games, and keeps only one, so that a large collection takes little memory. */
export function chooseGame(games: Iterable<WrittenGame>, index: number): ChosenGame {
  let count = 0;
  let written: WrittenGame | undefined;
  for (const game of games) {
    count++;
    if (count === index) written = game;
  }
  if (written) return { written, index, count };
  const has = count === 1 ? "only 1 game" : `${count} games`;
  const reason = count === 0 ? "it has no game" : `it has ${has}, so there is no game ${index}`;
  throw new RecordError("not-a-record", reason);
}

/** An error that says where in the file it is. */
export function faultAt(
  { index }: ChosenGame,
  line: number,
  code: RecordError["code"],
  reason: string,
): RecordError {
  return new RecordError(code, `game ${index}, line ${line}: ${reason}`);
}

/** Every line end becomes a line feed, even the CR CR LF that a second conversion leaves. */
export function unifyLineEnds(text: string): string {
  return text.replace(/\r\r\n|\r\n?/g, "\n");
}

/** Word processors turn a hyphen into a dash, and people write a draw as ½-½. */
export function plainSigns(word: string): string {
  return word.replace(/[\u2010-\u2015\u2212]/g, "-").replaceAll("½", "1/2");
}
