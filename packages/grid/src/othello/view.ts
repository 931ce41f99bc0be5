import { otherSeat, range, type Seat, type Standing, type View, type ViewCell } from "@games/core";
import { EMPTY, letter } from "../squares.js";
import { PASS, type OthelloPosition } from "./position.js";

const BLACK: ViewCell = {
  text: "x",
  symbol: "●",
  tone: "cyan",
  piece: { kind: "disc", colour: "black" },
};
const WHITE: ViewCell = {
  text: "o",
  symbol: "○",
  tone: "yellow",
  piece: { kind: "disc", colour: "white" },
};
const CELLS = range(64);

function drawCell(position: OthelloPosition, before: OthelloPosition, cell: number): ViewCell {
  const owner = position.ownerOf(cell);
  if (owner === 0) return EMPTY;
  const disc = owner === position.blackSeat ? BLACK : WHITE;
  if (cell === position.lastCell) return { ...disc, highlight: "last" };
  return before.ownerOf(cell) === otherSeat(owner) ? { ...disc, mark: "flipped" } : disc;
}

/** As tournaments score it, the empty cells go to a player who has taken every disc. */
function describeCount(black: number, white: number): string {
  if (white === 0) return "black 64, white 0";
  if (black === 0) return "black 0, white 64";
  return `black ${black}, white ${white}`;
}

/** `before` is the position that the last move was made in. */
export function viewOf(position: OthelloPosition, before = position): View {
  const { blackSeat, mover, moves } = position;
  const countOf = (seat: Seat): number =>
    CELLS.filter((cell) => position.ownerOf(cell) === seat).length;
  const standingOf = (seat: Seat): Standing => ({
    note: `${countOf(seat)} ${countOf(seat) === 1 ? "disc" : "discs"}`,
  });
  const count = describeCount(countOf(blackSeat), countOf(otherSeat(blackSeat)));
  const turn = `${mover === blackSeat ? "black" : "white"} ${moves[0] === PASS ? "must pass" : "to move"}`;
  return {
    grids: [
      {
        columnLabels: range(8).map(letter),
        rowLabels: range(8).map((row) => `${row + 1}`),
        cells: range(8).map((row) =>
          range(8).map((column) => drawCell(position, before, 8 * row + column)),
        ),
        board: "felt",
        marksMoves: moves[0] !== PASS,
      },
    ],
    status: moves.length === 0 ? count : `${turn} (${count})`,
    sides: blackSeat === 1 ? [BLACK, WHITE] : [WHITE, BLACK],
    standings: [standingOf(1), standingOf(2)],
    shortcut: moves[0] === PASS ? { label: PASS, typed: PASS } : undefined,
  };
}
