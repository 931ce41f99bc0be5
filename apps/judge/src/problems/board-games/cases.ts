import type { NamedCase } from "@games/grader/authoring";
import type { Topic } from "./follow.js";

function named(name: string, script: string, topic?: Topic, rule = ""): NamedCase {
  return { name, lines: script.split(" "), focus: topic && { topic, rule } };
}

const DIAGONALS = "Both diagonals are lines";
const TURNS = "The marks alternate: the mark that has just moved cannot move again";
const NOTATION = "A move is exactly its digits and a lower-case mark, all within the board";
const GAP = "Four discs with a gap between them are not a line";
const FIRST_MOVER = "Either mark may start, and whoever moves first is Player 1";

export const CASES: readonly NamedCase[] = [
  named("tic-tac-toe-row", "1 00x 10o 01x 11o 02x"),
  named("tic-tac-toe-column", "1 00x 02o 01x 12o 10x 22o"),
  named("tic-tac-toe-falling-diagonal", "1 00x 01o 11x 02o 22x", "win", DIAGONALS),
  named("tic-tac-toe-rising-diagonal", "1 20x 01o 11x 00o 02x", "win", DIAGONALS),
  named("tic-tac-toe-o-starts", "1 20o 10x 21o 11x 22o", "win", FIRST_MOVER),
  named("tic-tac-toe-draw", "1 00x 11o 22x 01o 21x 20o 02x 12o 10x"),
  named(
    "tic-tac-toe-last-cell-wins",
    "1 00x 01o 02x 10o 11x 12o 21x 20o 22x",
    "win",
    "A line made with the last cell is a win, not a draw",
  ),
  named(
    "tic-tac-toe-taken-cell",
    "1 01x 01o 00o 11x 00o 02o 21x",
    "invalid move",
    "A cell that is taken cannot be played",
  ),
  named("tic-tac-toe-turns", "1 10x 11x 00o 01o 11x 01o 12x", "invalid move", TURNS),
  named(
    "tic-tac-toe-notation",
    "1 30x 03x 01X 01 0 x 001x 01xx a1x 0bx -1x 01r 02x 00o 12x 10o 22x",
    "invalid move",
    NOTATION,
  ),
  named("connect-four-column", "2 0r 1y 0r 1y 0r 1y 0r"),
  named("connect-four-row", "2 0r 3y 0r 4y 0r 5y 1r 6y"),
  named("connect-four-rising-diagonal", "2 0r 1y 1r 2y 2r 3y 2r 3y 3r 6y 3r", "win", DIAGONALS),
  named("connect-four-falling-diagonal", "2 6r 5y 5r 4y 4r 3y 4r 3y 3r 0y 3r", "win", DIAGONALS),
  named("connect-four-y-starts", "7 6y 1r 6y 1r 6y 1r 6y", "win", FIRST_MOVER),
  named(
    "connect-four-draw",
    "2 5r 5y 5r 5y 1r 4y 2r 3y 3r 1y 2r 0y 6r 3y 1r 4y 4r 0y 6r 1y 3r 2y 5r 6y 0r 3y 6r 3y 1r 5y 0r 6y 2r 1y 6r 0y 0r 2y 2r 4y 4r 4y",
  ),
  named("connect-four-gap", "2 0r 0y 1r 1y 3r 3y 4r 4y 2r", "move", GAP),
  named(
    "connect-four-diagonal-gap",
    "2 0r 1y 1r 3y 3r 3y 3r 4y 4r 4y 4r 6y 4r 6y 2r 6y 0r 6y",
    "move",
    GAP,
  ),
  named(
    "connect-four-broken-column",
    "2 0r 1y 0r 0y 0r 1y 0r 1y 0r 1y",
    "move",
    "Four discs with another's between them are not a line",
  ),
  named(
    "connect-four-edge",
    "2 5r 5y 6r 6y 0r 0y 1r 1y 2r 2y 3r",
    "move",
    "A line does not wrap around the edge of the board",
  ),
  named(
    "connect-four-full-column",
    "2 3r 3y 3r 3y 3r 3y 3r 0r 1y 0r 1y 0r 1y 0r",
    "invalid move",
    "A full column cannot be played",
  ),
  named("connect-four-turns", "2 2r 2r 3y 3y 2r 3y 2r 3y 2r", "invalid move", TURNS),
  named(
    "connect-four-notation",
    "2 7r 3R 3 r 3rr 33r ar -1r 3x 5r 4y 5r 4y 5r 4y 5r",
    "invalid move",
    NOTATION,
  ),
];
