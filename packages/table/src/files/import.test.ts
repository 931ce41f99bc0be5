import { createRandom, stringifyRecord, Match, parseRecord, RecordError } from "@games/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { importGame, loadBuiltInGame } from "../index.js";

test.each([
  ["1. e4 e5", "", "chess"],
  ['{"A quote" first} 1. d4 Nf6', "game.pdn", "chess"],
  ["e2e4 e7e5", "", "chess"],
  ['[White "Ann"]\n\n' + "g1f3 g8f6 f3g1 f6g8 ".repeat(6), "", "chess"],
  ["1. c4 c5", "", "chess"],
  ["c4 c5", "", "othello"],
  ["c4 c5", "GAME.PGN", "chess"],
  ["c4 e5 g3", "", "chess"],
  ["1. c4 e3 2. f6", "", "othello"],
  ['[Black "Ann"]\n1. F5 D6 33-31', "wthor.pgn", "othello"],
  ['[Date "1841-10-12"]\n1. 11-15 {not Nf3} 1-0', "game.pgn", "checkers"],
  ['[Event "?"]\n*', "game.pdn", "checkers"],
  [`XO-O${"-".repeat(60)} X; solved`, "", "othello"],
  ["4453 1-0", "game.pgn", "connect-four"],
  ["1. 4 4 2. 5 3", "", "connect-four"],
])("%j in %j is %s", async (text, fileName, game) => {
  expect((await importGame(text, { fileName })).record.game).toBe(game);
});

test.each([
  ["", "it is empty"],
  ['{"format": 1, "game": "chess", "options": {}, "moves": ["e4", "Nf6', "cut short"],
  ['{"for', "cut short"],
  ["[1, 2]", "it is not a saved game"],
  ["Dear Ann,", "has no moves of PGN, PDN or a transcript"],
  [`${"Some words about chess. ".repeat(9)}Nf3`, "has no moves of PGN"],
  ["f5d6z9", 'move 3 ("z9")'],
  ["4453x", 'move 5 ("x")'],
  ["1. Sf3 d5 2. e4", `White's move 1 ("Sf3")`],
])("%j is refused", async (text, reason) => {
  await expect(importGame(text)).rejects.toThrow(reason);
});

test.each(["1. c3-d4 f6-e5", "1. cd4 fe5 2. d:f6", "1. c3d4 f6e5", "1. g3-h4 b6-a5 2. h4xf6"])(
  "%j in a PDN file is another kind of draughts",
  async (text) => {
    await expect(importGame(text, { fileName: "a.pdn" })).rejects.toThrow("as in Russian draughts");
  },
);

test("text past the limit is refused unread", async () => {
  await expect(importGame("4".repeat(2 ** 25 + 1))).rejects.toThrow("larger than 32 MiB");
});

function randomMatch(definition, seed, plies) {
  const random = createRandom(seed);
  const match = Match.start(definition, { seed });
  while (match.moveCount < plies && !match.outcome) {
    match.play(random.pick(match.game.legalMoves()));
  }
  const winner = random.pick([0, 1, 2, undefined]);
  if (!match.outcome && winner !== undefined) {
    match.end({ winner, by: winner === 0 ? "agreement" : "resignation" });
  }
  return match;
}

test.each([
  ["chess", [0, 1, 2, 40]],
  ["checkers", [0, 1, 2, 30, 500]],
  ["othello", [0, 1, 2, 3, 58, 100]],
  ["connect-four", [0, 1, 2, 3, 42]],
])("an export of %s reads back, without a file's name", async (id, lengths) => {
  const definition = await loadBuiltInGame(id);
  for (const plies of lengths) {
    for (let seed = 0; seed < 8; seed++) {
      const match = randomMatch(definition, seed, plies);
      const text = definition.exportGame(match.game, ["Ann", "Bob"], match.record);
      const { record, count, notes } = await importGame(text);
      const back = Match.resume(definition, parseRecord(stringifyRecord(record)));
      expect([record.options, record.moves, back.outcome, count, notes], text).toEqual([
        ...[{}, match.record.moves, match.outcome, 1, []],
      ]);
    }
  }
});

test("any text gives a game that replays, or a RecordError", async () => {
  const pieces = fc.constantFrom(
    ...['[Event "', '[FEN "', '[TimeControl "', '[Date "', '"]', "[", "{", "}", "(", ")", "\n"],
    ...["1.", "2...", " ", " ", "e4", "Nf6", "f5", "d6", "11-15", "4", "0", "1-0", "*", ";", "$"],
    ...["{[%clk 0:00:00]}", "B:W5:B1", "2020.02.02", "pass", "--", "\u{1f600}"],
  );
  const opensOrIsRefused = async (parts) => {
    const imported = await importGame(parts.join("")).catch((error) => {
      expect(error).toBeInstanceOf(RecordError);
    });
    if (!imported) return;
    const record = parseRecord(stringifyRecord(imported.record));
    expect(Match.resume(await loadBuiltInGame(record.game), record).record).toEqual(record);
  };
  await fc.assert(fc.asyncProperty(fc.array(pieces), opensOrIsRefused), { seed: 1, numRuns: 1000 });
});
