import { readFileSync } from "node:fs";
import { Match } from "@games/core";
import { decodeGameFile, importGame, loadBuiltInGame } from "@games/table";
import { expect, test } from "vitest";
import { casePath, listCases } from "./run.test-support.js";

const FILES = [
  ...listCases("chess/pgn", /\.pgn$/).map((name) => [`chess/pgn/${name}`, "chess"]),
  ...listCases("draughts", /\.pdn$/).map((name) => [`draughts/${name}`, "checkers"]),
];

const tagsIn = (text, name) =>
  [...text.matchAll(new RegExp(`^\\[${name} "(.*)"\\]`, "gm"))].map(([, value]) => value);

test.each(FILES)("every game of %s opens, and its export reads back", async (file, id) => {
  const { text } = decodeGameFile(readFileSync(casePath(file)));
  const definition = await loadBuiltInGame(id);
  const results = tagsIn(text, "Result");
  for (const [at, result] of results.entries()) {
    const { record, count } = await importGame(text, { index: at + 1 });
    const match = Match.resume(definition, record);
    const exported = definition.exportGame(match.game, record.names ?? ["?", "?"], record);
    expect(count).toBe(results.length);
    expect(tagsIn(exported, "Result")).toEqual([record.moves.length === 0 ? "*" : result]);
    expect((await importGame(exported)).record).toEqual(record);
  }
});

test("every position of othello/fforum-1-19.obf opens, and is written as it was", async () => {
  const text = readFileSync(casePath("othello/fforum-1-19.obf"), "utf8");
  const othello = await loadBuiltInGame("othello");
  for (const [at, line] of text.trim().split("\n").entries()) {
    const { record } = await importGame(text, { index: at + 1 });
    const { game } = Match.resume(othello, record);
    expect(othello.exportGame(game, ["?", "?"], record)).toBe(`${line.slice(0, 66)}\n`);
  }
});

test("in draughts/OCA_2.0.pdn, 0-1 is a win for White, who moves second", async () => {
  const { record } = await importGame(readFileSync(casePath("draughts/OCA_2.0.pdn"), "utf8"));
  // White's last move takes three men.
  expect([record.moves.length, record.moves.at(-1)]).toEqual([44, "26x17x10x1"]);
  expect(record.names[record.ending.winner - 1]).toBe("Wyllie, J.");
});
