import { Match, playMoves, SetUpError } from "@games/core";
import { expect, test } from "vitest";
import { chess, ChessGame, searchChess } from "./chess/index.js";
import { CheckersGame, ConnectFourSolver, nim, NimGame, OthelloGame } from "./index.js";

test("Othello's discs can be read, and its position starts another game", () => {
  const game = playMoves(new OthelloGame(), ["d3"]);
  expect(["d3", "d4", "e5", "a1"].map((cell) => game.pieceAt(cell))).toEqual([
    { colour: "black", owner: 1 },
    { colour: "black", owner: 1 },
    { colour: "white", owner: 2 },
    undefined,
  ]);
  const next = new OthelloGame({ position: game.positionText() });
  expect([next.legalMoves(), next.pieceAt("e5")]).toEqual([
    game.legalMoves(),
    { colour: "white", owner: 1 },
  ]);
});

test("checkers' pieces can be read", () => {
  const game = playMoves(new CheckersGame({ position: "W:W5,32:B10" }), ["5-1"]);
  expect([1, 10, 5].map((square) => game.pieceAt(square))).toEqual([
    { kind: "king", colour: "white", owner: 1 },
    { kind: "man", colour: "black", owner: 2 },
    undefined,
  ]);
  expect(game.positionText()).toBe("B:WK1,32:B10");
});

test("chess's pieces can be read, also in a saved game", () => {
  const { game } = Match.start(chess, { seed: 1 });
  playMoves(game, ["Nf3"]);
  expect(["f3", "d8", "g1"].map((square) => game.pieceAt(square))).toEqual([
    { kind: "knight", colour: "white", owner: 1 },
    { kind: "queen", colour: "black", owner: 2 },
    undefined,
  ]);
});

test.each([
  [OthelloGame, "i1"],
  [CheckersGame, 0],
  [ChessGame, "e9"],
])("a square that is not on the board is refused: %#", (Game, square) => {
  expect(() => new Game().pieceAt(square)).toThrow(/run from .* is none of them/);
});

test.each([OthelloGame, CheckersGame, ChessGame, NimGame])(
  "a subclass with a private field is cloned: %#",
  (Game) => {
    class Own extends Game {
      #mark = "mine";
      mark() {
        return this.#mark;
      }
    }
    const game = new Own();
    game.executeMove(game.legalMoves()[0]);
    expect([game.clone().mark(), game.clone().displayBoard()]).toEqual([
      "mine",
      game.displayBoard(),
    ]);
  },
);

test.each([
  ["bad-position", () => new OthelloGame({ position: "XO" })],
  ["bad-position", () => new CheckersGame({ position: "B:W1:B1" })],
  ["bad-position", () => new ChessGame({ fen: "8/8" })],
  ["bad-option", () => Match.start(nim, { seed: 1, choices: { heaps: "x" } })],
  ["bad-option", () => searchChess({ elo: 1 })],
  ["bad-limit", () => searchChess({ maxNodes: NaN })],
  ["bad-limit", () => new ConnectFourSolver().solve("4", { maxNodes: NaN })],
  ["bad-limit", () => new ConnectFourSolver({ tableMegabytes: 1 })],
])("a set-up error has the code %s: %#", (code, setUp) => {
  expect(setUp).toThrow(SetUpError);
  expect(setUp).toThrow(expect.objectContaining({ name: "SetUpError", code }));
});
