import { Match } from "@games/core";
import { expect, test } from "vitest";
import { filesOf } from "../files/files.test-support.js";
import { chess } from "./index.js";

const { read, recordOf, open, movesOf, write } = filesOf(chess);
const from = (fen, moves) => `[Event "?"]\n[FEN "${fen}"]\n\n${moves}`;

test("tags, clocks and the result go into the record", () => {
  const pgn = String.raw`[Date "2021.07.30"]
[White "Ann \"the Rook\" O\\Neil"]
[Black "?"]
[TimeControl "300+3"]
[Termination "Time forfeit"]

1. e4 { [%eval 0.2] [%clk 0:05:00] } 1... c5 {fine} {[%clk 0:04:58.5]}
(1... e5 {[%clk 0:00:01]}) 2. Nf3 d6 {[%clk 1:00:02]} 0-1`;
  expect(recordOf(pgn)).toEqual({
    format: 1,
    game: "chess",
    options: {},
    players: ["human", "human"],
    names: ['Ann "the Rook" O\\Neil', ""],
    seed: 0,
    assisted: true,
    moves: ["e4", "c5", "Nf3", "d6"],
    ending: { winner: 2, by: "time", after: 4 },
    clock: {
      initialMs: 300_000,
      incrementMs: 3000,
      leftMs: [300_000, 298_500, 300_000, 3_602_000],
      usedMs: 0,
    },
    started: "2021-07-30",
  });
});

test.each([
  ["no spaces", "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.O-O*"],
  ["no numbers", "e4 e5 Nf3 Nc6 Bc4 Bc5 0-0"],
  ["judgements", "1. e4! $1 e5?! +- 2. Nf3 ± 2. ... Nc6 (=) 3. Bc4 [#] 3… Bc5!! 4. o-o"],
  ["comments", "%e3\r1. e4 {a ( ; {\r[%csl Ra1]} e5 ; d6 }\r2. Nf3 Nc6 3. Bc4 Bc5 4. O–O\x1a"],
  ["variations", "1. e4 (1. d4 {)} (1. c4 1-0) d5) e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O"],
  ["long moves", "1. e2-e4 Pe5 2. Ngf3 Nb8-c6 3. ♗c4 f8c5 4. e1g1"],
  [
    "prose",
    '1) My e4 games\n[Event "The "Open""]\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1-0 Nice :)',
  ],
])("a game with %s", (_, pgn) => {
  expect([movesOf(pgn), read(pgn).count]).toEqual(["e4 e5 Nf3 Nc6 Bc4 Bc5 O-O", 1]);
});

test("promotion and en passant in other spellings", () => {
  const pgn = from("8/1P6/8/k2pP3/8/8/8/4K3 w - d6 0 0", "1. exd6 e.p. Ka4 2. b8Q");
  expect(movesOf(pgn)).toBe("exd6 Ka4 b8=Q");
});

test("where Black starts, Black is player 1", () => {
  const pgn = `[White "W"][Black "B"][FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 7"] 7... Kd8 1-0`;
  expect(recordOf(pgn)).toMatchObject({ names: ["B", "W"], ending: { winner: 2 } });
  expect(() => read(pgn.replace("1-0", "8. e5"))).toThrow(`White's move 8 ("e5")`);
});

test("games need neither tags nor results between them", () => {
  const pgn = '1. e4 e5 1-0 1. d4 d5\n\n1. c4\n[Event "?"]\n[Event "?"] 1. g3 ½-½ b3 *';
  expect([1, 2, 3, 4, 5, 6].map((index) => movesOf(pgn, index))).toEqual([
    ...["e4 e5", "d4 d5", "c4", "", "g3", "b3"],
  ]);
  expect(() => read(pgn, 7)).toThrow("it has 6 games, so there is no game 7");
});

test.each([
  ["1. e4 e5\n2. Nf3 Nf3 *", `line 5: Black's move 2 ("Nf3"): no piece can legally do that`],
  ["1. Nf3 a6 2. d4 a5 3. Nd2", `line 4: White's move 3 ("Nd2"): it could be Nfd2 or Nbd2`],
  ["1. e4 a6 2. bxa6", `line 4: White's move 2 ("bxa6"): no piece can legally do that`],
  ["1. e4 --", `line 4: Black's move 1 ("--"): a null move is not a legal move`],
  ["1. f3 e5 2. g4 Qh4# 3. a3", `line 4: White's move 3 ("a3"): the game is over`],
  ["1. e4 { oops e5 *", 'line 4: the comment that starts here has no "}"'],
  ["1. e4 (1. d4 *", 'line 4: the variation that starts here has no ")"'],
  ["1. e4 ) *", 'line 4: this ")" closes no variation'],
  ['[White "Ann]\n1. e4 *', 'line 4: a tag is written [Name "value"], on one line'],
  ['[Variant "Chess960"] 1. e4 *', 'line 3: its variant is "Chess960", and only ordinary chess'],
  ['[FEN "4k3/8/8/3Pn3/8/8/8/4K3 w - e6 0 1"] *', "line 3: the FEN is wrong: en passant on e6"],
  [`1. e4 ${"(".repeat(101)}${")".repeat(101)}`, "line 4: its variations are nested more than 100"],
  ["Nf3 Nf6 Ng1 Ng8 ".repeat(5001), "line 4: it has more than 20000 moves"],
])("fault %# is named, and the other games open", (faulty, message) => {
  const pgn = `[Event "1"]\r\n1. d4 *\r\n[Event "2"]\r\n${faulty}\r\n[Event "3"]\r\n1. c4 {good} *`;
  expect(() => read(pgn, 2)).toThrow(`game 2, ${message}`);
  expect([movesOf(pgn, 1), movesOf(pgn, 3), read(pgn).count]).toEqual(["d4", "c4", 3]);
});

test("the rules overrule a result, and a problem has none", () => {
  const mated = read("1. f3 e5 2. g4 Qh4# 1-0");
  const problem = read(from("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "1-0"));
  expect([mated.record.ending, problem.record.ending]).toEqual([undefined, undefined]);
  expect([...mated.notes, ...problem.notes]).toEqual([
    'game 1: its result, "1-0", is left out, since its moves give another',
    'game 1: its result, "1-0", is left out, since it has no moves',
  ]);
});

const THRICE = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8";

test.each([
  [`${THRICE} 1/2-1/2`, undefined, { winner: 0, by: "rules" }],
  [`${THRICE} 0-1`, 9, { winner: 2, by: "resignation" }],
  [`${THRICE} *`, 9, undefined],
  [`${THRICE} 5. f3 e5 6. g4 Qh4# 0-1`, 9, { winner: 2, by: "rules" }],
  [`${THRICE} 5. Nf3 1/2-1/2`, 9, { winner: 0, by: "rules" }],
  [from("7k/8/8/8/8/8/P7/R3K3 w - - 99 80", "Rb1 Kg7 a4 1-0"), 3, { winner: 1, by: "resignation" }],
  [from("7k/8/8/8/8/8/4r3/4K3 w - - 0 1", "Kxe2 Kg7 1/2-1/2"), 2, { winner: 0, by: "rules" }],
])("draws that nobody claimed: %s", (pgn, drawFreePlies, outcome) => {
  const match = open(pgn);
  expect([match.record.options.drawFreePlies, match.outcome]).toEqual([drawFreePlies, outcome]);
  expect(open(write(match)).record).toEqual({ ...match.record, names: ["Ann", "Bob"] });
});

test("a judgement may be joined to its move", () => {
  const pgn = "1.d4 d5 2.c4= dxc4 3.e3+= b5=+ 4.a4+/- c6-/+ 5.axb5± cxb5∞ 6.Qf3+- *";
  expect(recordOf(pgn).moves.join(" ")).toBe("d4 d5 c4 dxc4 e3 b5 a4 c6 axb5 cxb5 Qf3");
});

test("a position without moves is a game of its own", () => {
  const pgn =
    '[FEN "7k/8/8/8/8/8/8/KR6 b - - 0 1"]\n\n[FEN "7k/8/6K1/8/8/8/8/R7 w - - 0 1"]\n\n1. Ra8# 1-0';
  expect([...chess.fileFormat.list(pgn)]).toEqual(["a position", "Ra8#, 1-0"]);
});

test("a draw on time is not taken for an agreed one", () => {
  const tags = '[Termination "Game drawn by timeout vs insufficient material"]\n';
  const record = recordOf(tags + from("8/8/8/4k3/8/8/8/3QK3 w - - 0 60", "60. Qd2 Ke4 1/2-1/2"));
  expect(record.ending).toEqual({ winner: 0, by: "time", after: 2 });
  const { game } = Match.resume(chess, record);
  const exported = chess.exportGame(game, ["?", "?"], record);
  expect(exported).toContain("time ran out");
  expect(recordOf(exported).ending).toEqual(record.ending);
});
