/** What a line of moves wins and loses, in pieces. */
import { Chess, type Color, type Move, type PieceSymbol } from "chess.js";
import { KINDS, PIECE_VALUES } from "./view.js";

/** A longer line is not one that a player would have seen. */
const MOST_PLIES = 9;
const COUNTS = ["", "", "two", "three", "four", "five"];

export function playLine(fen: string, moves: readonly string[]): Move[] {
  const board = new Chess(fen, { skipValidation: true });
  return moves.map((san) => board.move(san));
}

/** How much material a side gains over these moves, counted in pawns. */
export function gainOf(moves: readonly Move[], side: Color): number {
  let gain = 0;
  for (const { color, captured, promotion } of moves) {
    const value =
      (captured ? PIECE_VALUES[captured] : 0) +
      (promotion ? PIECE_VALUES[promotion] - PIECE_VALUES.p : 0);
    gain += color === side ? value : -value;
  }
  return gain;
}

/**
 * Cuts a line short at the first point where the captures have stopped and the side has already
 * gained what the whole line gains.
 */
export function untilSettled(line: readonly Move[], side: Color): Move[] {
  const isQuietAfter = (count: number): boolean =>
    !line[count]?.captured && !line[count]?.promotion;
  let end = Math.min(line.length, MOST_PLIES);
  while (!isQuietAfter(end)) end++;
  const gain = gainOf(line.slice(0, end), side);
  for (let count = 1; count < end; count++) {
    const early = gainOf(line.slice(0, count), side);
    // If a line wins a piece, a pawn more or less many moves later does not matter.
    const isEnough =
      early === gain || (Math.abs(early - gain) === 1 && Math.abs(early) > 1 && Math.abs(gain) > 1);
    if (isQuietAfter(count) && isEnough) return line.slice(0, count);
  }
  return line.slice(0, end);
}

/**
 * The pieces that a side takes and gives in a line, the most valuable first. Even trades are left
 * out.
 */
export function tradeOf(
  moves: readonly Move[],
  side: Color,
): { takes: PieceSymbol[]; gives: PieceSymbol[] } {
  const takenBy = (isOwn: boolean): PieceSymbol[] =>
    moves
      .flatMap(({ color, captured }) => (captured && (color === side) === isOwn ? captured : []))
      .sort((a, b) => PIECE_VALUES[b] - PIECE_VALUES[a]);
  const gives = takenBy(false);
  const takes = takenBy(true).filter((piece) => {
    const even = gives.findIndex((given) => PIECE_VALUES[given] === PIECE_VALUES[piece]);
    if (even !== -1) gives.splice(even, 1);
    return even === -1;
  });
  return { takes, gives };
}

/** "the queen", "a rook and two pawns". */
export function namePieces(pieces: readonly PieceSymbol[]): string {
  const names = [...new Set(pieces)].map((piece) => {
    const count = pieces.filter((each) => each === piece).length;
    if (count > 1) return `${COUNTS[count] ?? count} ${KINDS[piece]}s`;
    return `${piece === "q" ? "the" : "a"} ${KINDS[piece]}`;
  });
  return names.join(" and ");
}

/** Whether a move attacks two pieces at once, and the same piece takes one of them next. */
export function isFork([move, , next]: readonly Move[]): boolean {
  if (!move || !next?.captured || next.from !== move.to) return false;
  const board = new Chess(move.after, { skipValidation: true });
  const targets = board
    .board()
    .flat()
    .flatMap((piece) =>
      piece && piece.color !== move.color && piece.type !== "p" ? piece.square : [],
    )
    .filter((square) => board.attackers(square, move.color).includes(move.to));
  return targets.length > 1 && targets.includes(next.to);
}
