import { drawView, Match, playMoves } from "@games/core";
import { checkConformance, perft } from "@games/core/testing";
import { expect, test } from "vitest";
import { connectFour, ConnectFourGame, GameDriver, ticTacToe, TicTacToeGame } from "../index.js";

const after = (Game, moves) => playMoves(new Game(), moves.split(" ").filter(Boolean));

test.each([ticTacToe, connectFour])("$id conforms", (definition) => {
  expect(() => checkConformance(definition)).not.toThrow();
});

test("tic-tac-toe has the known games and positions", () => {
  const [game, results, positions] = [new TicTacToeGame(), [0, 0, 0], new Set()];
  const walk = (cells) => {
    positions.add(cells.toSorted().join());
    if (game.gameOver()) results[game.determineWinner()]++;
    for (const move of game.legalMoves()) {
      game.executeMove(move);
      walk([...cells, move]);
      game.undoMove();
    }
  };
  walk([]);
  expect([...results, positions.size]).toEqual([46_080, 131_184, 77_904, 5478]);
});

test("Connect Four has the known perft counts", () => {
  const counts = [7, 49, 343, 2401, 16_807, 117_649, 823_536, 5_673_234];
  expect(counts.map((_, depth) => perft(new ConnectFourGame(), depth + 1))).toEqual(counts);
});

test.each([
  ["0r 0y 1r 1y 2r 2y 3r", 1],
  ["0y 1r 0y 1r 0y 1r 6y 1r", 2],
  ["0r 1y 1r 2y 2r 3y 2r 3y 3r 6y 3r", 1],
  ["6r 5y 5r 4y 4r 3y 4r 3y 3r 0y 3r", 1],
  ["0r 0y 1r 1y 3r 3y 4r", 0],
  ["5r 5y 6r 0y 0r 1y 1r", 0],
])("Connect Four after %s has winner %d", (moves, winner) => {
  expect(after(ConnectFourGame, moves).determineWinner()).toBe(winner);
});

test.each([
  [TicTacToeGame, "", "01X", /a move is a row 0-2, a column 0-2 and x or o/],
  [TicTacToeGame, "01o", "11o", "it is x's turn"],
  [TicTacToeGame, "01o", "01x", "cell 01 is taken"],
  [TicTacToeGame, "00x 10o 01x 11o 02x", "22o", "the game is over"],
  [ConnectFourGame, "", "3rr", /a move is a column 0-6 and r or y/],
  [ConnectFourGame, "4r 4y 4r 4y 4r 4y", "4r", "column 4 is full"],
])("a refusal says why: %#", (Game, moves, move, reason) => {
  expect(after(Game, moves).whyInvalid(move)).toMatch(reason);
});

test("after undoing the first move, either mark may start again", () => {
  const game = after(TicTacToeGame, "11o");
  game.undoMove();
  expect(game.legalMoves()[0]).toBe("00x");
  expect(game.isValidMove("00o")).toBe(true);
});

test("the driver prints the lab's transcript", async () => {
  let text = "";
  await new GameDriver((more) => (text += more)).play(["", "+1 00o 10x", "01o 11x 02o junk"]);
  expect(text).toMatch(
    /^Which game do you want to play\?\nEnter 1 for Tic-Tac-Toe, 2 for Connect Four: \n {3}\|/,
  );
  expect(text.split("Enter move Player 1: ").at(-1)).toBe(
    " o | o | o \n-----------\n x | x |   \n-----------\n   |   |   \n\n\nPlayer 1 wins!\n",
  );
});

test("people type what the labels show", () => {
  const match = Match.start(ticTacToe, { seed: 1 });
  expect(["C1", "1 c"].map((text) => match.parse(text))).toEqual([
    { moves: ["02x"] },
    { moves: ["02x"] },
  ]);
  match.play("02x");
  expect(match.parse("c1")).toEqual({ reason: "c1 is taken" });
  expect(drawView(match.view())).toBe("   a  b  c\n1  .  . (x)\n2  .  .  .\n3  .  .  .\n");
});
