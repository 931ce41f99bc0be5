import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { games, scratch } from "../games.test-support.js";

const PGN = `[White "Réti"]
[Black "?"]

1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 *

[Event "Second"]

1. f3 e5 2. g4 Qh4# 0-1

[Event "Third"]

1. e4 e4 *
`;

function homeWith(name, content) {
  const home = scratch();
  writeFileSync(path.join(home, name), content);
  return home;
}

test("the first game opens with a note, and --index opens another", () => {
  const home = homeWith("club.pgn", PGN);
  expect(games("export club.pgn", "", home)).toEqual({
    status: 0,
    stdout: expect.stringMatching(/\[White "Réti"\]\n\[Black "Player 2"\][^]* 5\. e4 \*\n/),
    stderr: "club.pgn has 3 games; this is the first, and --index N opens another.\n",
  });
  expect(games("replay club.pgn --index 2", "", home)).toEqual({
    status: 0,
    stdout: expect.stringMatching(/Move 4 of 4[^]*Player 2 wins!\n$/),
    stderr: "",
  });
  expect(games("analyse club.pgn --index 3", "", home)).toMatchObject({
    status: 2,
    stderr: `games: club.pgn: game 3, line 12: Black's move 1 ("e4"): no piece can legally do that\n`,
  });
});

test("a file that is not UTF-8 is read as its standard says, with a note, or as --encoding says", () => {
  const home = homeWith("old.pgn", Buffer.from('[White "\xd2\xe0\xeb\xfc"]\n1. e4 *', "latin1"));
  expect(games("export old.pgn", "", home)).toMatchObject({
    stdout: expect.stringContaining('"Òàëü"'),
    stderr: expect.stringMatching(/^old.pgn: .* read as Windows-1252; .* --encoding\.\n$/),
  });
  expect(games("export old.pgn --encoding windows-1251", "", home)).toMatchObject({
    stdout: expect.stringContaining('"Таль"'),
    stderr: "",
  });
  expect(games("export old.pgn --encoding ansi", "", home)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^games: unknown encoding "ansi"/),
  });
});

test("a resumed game goes on in the data folder, and its file is left alone", () => {
  const home = homeWith("club.pgn", PGN);
  games("resume club.pgn", "e5\nquit\n", home);
  expect(readFileSync(path.join(home, "club.pgn"), "utf8")).toBe(PGN);
  expect(readdirSync(path.join(home, "unfinished"))).toEqual([expect.stringMatching(/^chess-/)]);
  expect(games("export", "", home).stdout).toMatch(/Réti[^]* 5\. e4 e5 \*\n/);
});

test("a finished game is shown, and nothing is saved", () => {
  const home = homeWith("game.txt", "4453 0-1\n");
  const { status, stdout } = games("resume game.txt", "", home);
  expect([status, readdirSync(home)]).toEqual([0, ["game.txt"]]);
  expect(stdout).toMatch(/Player 2 wins!\n$/);
});

test("a review goes on past a draw that nobody claimed", () => {
  const home = homeWith("kings.pdn", `[FEN "B:WK32:BK1"] ${"1-5 32-28 5-1 28-32 ".repeat(2)} 1-6`);
  expect(JSON.parse(games("review kings.pdn --json --jobs 1", "", home).stdout).moves).toHaveLength(
    9,
  );
});

test("a saved game that is not UTF-8 is damaged, and its encoding is not guessed", () => {
  const home = homeWith("save", Buffer.from('{"format": 1, "game": "\xe9"}', "latin1"));
  expect(games("replay save", "", home).stderr).toBe(
    "games: save: it is not UTF-8 text, or is cut short\n",
  );
});

test.each([
  ["connect4", "4", "4\n"],
  ["reversi", "f5", "f5\n"],
  ["draughts", "11-15", expect.stringContaining("\n1. 11-15 *\n")],
])("%s names a game", (name, move, exported) => {
  const home = scratch();
  games(`play ${name} --p2 human`, `${move}\nquit\n`, home);
  expect(games(`export ${name}`, "", home).stdout).toEqual(exported);
  expect(readdirSync(path.join(home, "unfinished"))[0]).toMatch(
    /^(connect-four|othello|checkers)-/,
  );
});
