import { createRandom, Match, playMoves } from "@games/core";
import { checkConformance, perft } from "@games/core/testing";
import { Chess } from "chess.js";
import { expect, test } from "vitest";
import { chess, ChessGame } from "./index.js";

const from = (fen, moves) => playMoves(new ChessGame({ fen }), moves.split(" ").filter(Boolean));

test("conforms", () => {
  expect(() =>
    checkConformance(chess, {
      games: 1,
      choices: { fen: "r3k3/1P6/8/3pP3/8/8/8/4K2R w Kq d6 0 1" },
    }),
  ).not.toThrow();
});

test("has the known perft counts", () => {
  expect([1, 2, 3].map((depth) => perft(new ChessGame(), depth))).toEqual([20, 400, 8902]);
});

test.each([
  ["checkmate", 2, undefined, "f3 e7e5 g4 Qh4"],
  ["stalemate", 0, "7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6"],
  ["the same position for the third time", 0, undefined, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"],
  ["50 moves", 0, "7k/8/8/8/8/8/8/R3K3 w - - 99 80", "Ra2"],
  ["neither side can mate", 0, "7k/8/8/8/8/8/4r3/4K3 w - - 0 1", "Kxe2"],
])("%s ends the game", (status, winner, fen, moves) => {
  const game = from(fen, moves);
  expect([game.legalMoves(), game.determineWinner(), chess.view(game).status]).toEqual([
    [],
    winner,
    expect.stringContaining(status),
  ]);
});

test("castling, en passant and promotion", () => {
  expect(from("4k3/1P6/8/3pP3/8/8/8/4K2R w K d6 0 1", "exd6 Kd7 O-O Kxd6 b7b8n").fen()).toBe(
    "1N6/8/3k4/8/8/8/8/5RK1 b - - 0 3",
  );
});

test.each([
  ["nonsense", /FEN is wrong/],
  ["4k3/8/8/8/8/8/8/K3R3 w - - 0 1", /not to move is in check/],
  ["4k3/8/8/8/8/8/8/4K3 w K - 0 1", /needs a king on e1 and a rook on h1/],
  ["4k3/8/8/3Pn3/8/8/8/4K3 w - e6 0 1", /e6 needs a black pawn that has just gone from e7 to e5/],
  ["4k3/8/8/8/3pP3/8/4N3/4K3 b - e3 0 1", /e3 needs a white pawn/],
  ["4k3/8/4n3/3Pp3/8/8/8/4K3 w - e6 0 1", /e6 needs a black pawn/],
  ["4k3/pppppppp/p7/8/8/8/8/4K3 w - - 0 1", /Black has 9 pawns, and 8 are the most/],
  ["4k3/8/8/8/8/N7/PPPPPPPP/RNBQKBNR w - - 0 1", /White has 17 pieces, and 16 are the most/],
])("the FEN %s is refused", (fen, message) => {
  expect(() => new ChessGame({ fen })).toThrow(message);
  expect(() => Match.start(chess, { seed: 1, choices: { fen } })).toThrow(message);
});

test("an en passant square is true even where no pawn can capture", () => {
  expect(from("4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1", "").fen()).toBe(
    "4k3/8/8/8/4P3/8/8/4K3 b - - 0 1",
  );
});

test("moves are typed in either case, and the null move is no move", () => {
  const match = Match.start(chess, { seed: 1 });
  expect(["nf3", "G1F3", "E4", "--"].map((text) => match.parse(text).moves)).toEqual([
    ["Nf3"],
    ["Nf3"],
    ["e4"],
    undefined,
  ]);
});

test("a game's PGN reads back, with its result and its names as text", () => {
  const game = from("6k1/8/8/8/8/1r6/r7/6K1 b - - 0 1", "Rb1");
  const board = new Chess();
  board.loadPgn(game.pgn(['Ann"]', "Bob"]));
  expect([board.fen(), board.getHeaders()]).toMatchObject([
    game.fen(),
    { White: "Bob", Black: "Ann']", Result: "0-1" },
  ]);
});

test("medium takes a mate in one, and does not take a guarded pawn with its queen", () => {
  const choose = (fen) =>
    chess.levels.medium.chooseMove(from(fen, ""), { random: createRandom(1) }).move;
  expect(choose("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")).toBe("Ra8#");
  expect(choose("4k3/8/4p3/3p4/8/8/8/3QK3 w - - 0 1")).not.toBe("Qxd5");
});

test("a move may have a dash between its squares, in the library as when it is typed", () => {
  expect(from(undefined, "e2-e4 e7-e5 g1-f3").fen()).toBe(from(undefined, "e4 e5 Nf3").fen());
  expect(from("4k3/1P6/8/8/8/8/8/4K3 w - - 0 1", "b7-b8=R+").fen()).toMatch(/^1R2k3/);
  const match = Match.start(chess, { seed: 1 });
  expect(["e2–e4", "e7-e5", "Ng1-g3", "e2-e4q"].map((text) => match.parse(text))).toEqual([
    { moves: ["e4"] },
    ...Array(3).fill({ reason: "no piece can legally do that" }),
  ]);
});

const matchFrom = (fen) => Match.start(chess, { seed: 1, choices: { fen } });

test.each([
  ["4k3/8/8/8/8/8/8/R3K2R w Q - 0 1", "O-O", "once the king or that rook has moved"],
  ["4k3/8/8/8/8/8/8/RN2K2R w KQ - 0 1", "0-0-0", "a piece stands on b1"],
  ["4k3/4r3/8/8/8/8/8/R3K2R w KQ - 0 1", "e1g1", "your king is in check"],
  ["r3k2r/8/8/8/8/8/8/4KR2 b kq - 0 1", "e8h8", "f8 is attacked"],
])("in %s, castling by %s is refused with its reason", (fen, typed, reason) => {
  expect(matchFrom(fen).parse(typed).reason).toMatch(reason);
});

test("the king may be put on its rook to castle, and a rook's own move is no castling", () => {
  expect(matchFrom("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1").parse("e1a1").moves).toEqual(["O-O-O"]);
  expect(matchFrom("3k4/8/8/8/8/8/K7/4R3 w - - 0 1").parse("e1g1").moves).toEqual(["Rg1"]);
});

test.each([
  ["a lone king", "4k3/8/8/8/8/8/8/3QK3", false],
  ["a knight against a queen", "4kn2/8/8/8/8/8/8/3QK3", false],
  ["a knight against a pawn", "4kn2/8/8/8/8/8/P7/4K3", true],
  ["a bishop against a rook", "4kb2/8/8/8/8/8/8/3RK3", false],
  ["a bishop against one of the other shade", "4kb2/8/8/8/8/8/8/3RKB2", true],
  ["two knights", "3nkn2/8/8/8/8/8/8/3QK3", true],
  ["a pawn", "4k3/p7/8/8/8/8/8/3QK3", true],
])("whether %s could still mate", (_, pieces, could) => {
  expect(chess.canStillWin(matchFrom(`${pieces} w - - 0 1`).game, 2)).toBe(could);
});
