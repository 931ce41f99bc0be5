// Reads the board:  games play connect-four --p2 "bot:node connect-four-bot.mjs"
// It wins when it can, blocks when it must, and otherwise drops a disc at random.
import { createInterface } from "node:readline";

/** Across, down and the two diagonals, as steps of row and column. */
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

function makesFour(board, column, disc) {
  const row = board.findLastIndex((cells) => cells[column] === ".");
  const runOf = (down, right) => {
    let length = 0;
    while (board[row + (length + 1) * down]?.[column + (length + 1) * right] === disc) length++;
    return length;
  };
  return DIRECTIONS.some(([down, right]) => runOf(down, right) + runOf(-down, -right) >= 3);
}

function chooseMove({ legalMoves, view }, seat) {
  const board = view.grids[0].cells.map((cells) => cells.map((cell) => cell.text));
  const own = view.sides[seat - 1].text;
  const other = view.sides[2 - seat].text;
  // A move such as "3r" starts with its column, counted from 0.
  const moveFor = (disc) => legalMoves.find((move) => makesFour(board, Number(move[0]), disc));
  return (
    moveFor(own) ?? moveFor(other) ?? legalMoves[Math.floor(Math.random() * legalMoves.length)]
  );
}

let seat;
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "start") seat = message.seat;
  if (message.type === "turn") console.log(chooseMove(message, seat));
}
