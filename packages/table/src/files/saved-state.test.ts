import { battleship } from "@games/battleship";
import { Match } from "@games/core";
import { chess } from "@games/grid/chess";
import { expect, test } from "vitest";
import { Review } from "../index.js";
import { continues, describeSavedGame, listGamesIn } from "../internal.js";
import { layTable } from "../table.test-support.js";

function recordOf(definition, moves, setUp) {
  const { table, type } = layTable(definition, setUp);
  type(...moves.split(" "));
  return table.record;
}

test.each([
  [chess, "e4 e5 Nf3", {}, "move 2"],
  [chess, "Kd8", { fen: "4k3/8/8/8/8/8/4P3/4K3 b - - 0 16" }, "move 17"],
  [chess, "f3 e5 g4 Qh4", {}, "Player 2 won"],
  [battleship, "random", {}, "setting up"],
  [battleship, "random random A1 A1 A2", {}, "move 2"],
])("a saved game is described as players count: %#", (definition, moves, choices, state) => {
  expect(describeSavedGame(recordOf(definition, moves, { choices }), definition)).toBe(state);
});

test("a game continues its own earlier states, and no other game", () => {
  const [early, late, other] = ["e4", "e4 e5", "d4 e5"].map((moves) => recordOf(chess, moves));
  const resigned = { ...early, ending: { winner: 1, by: "resignation", after: 1 } };
  expect(continues(late, early)).toBe(true);
  expect(continues(resigned, early)).toBe(true);
  expect(continues(early, late)).toBe(false);
  expect(continues(other, early)).toBe(false);
  expect(continues(late, resigned)).toBe(false);
  expect(continues({ ...late, seed: 2 }, early)).toBe(false);
  const fromFile = (record) => ({ ...record, seed: 0, started: undefined });
  expect(continues(fromFile(late), fromFile(early))).toBe(false);
  expect(continues(fromFile(late), fromFile(late))).toBe(true);
});

test("a file's games are listed, though the first is broken", async () => {
  const pgn = '[White "Ann"]\n[Black "Bob"]\n\n1. Ke3 1-0\n\n1. d4 d5 *';
  expect(await listGamesIn(Buffer.from(pgn))).toEqual(["Ann - Bob, 1-0", "d4 d5"]);
});

const IDLE_ANALYST = { judge: () => new Promise(() => undefined) };

function playOnAfter(definition, record, ply) {
  const review = new Review(Match.resume(definition, record), IDLE_ANALYST, () => undefined);
  review.goTo(ply);
  return review.playOn();
}

test("playing on keeps the people, their names and the clock", () => {
  const clock = { initialMs: 60_000, incrementMs: 1000 };
  const record = { ...recordOf(chess, "e4 e5 Nf3", { clock }), names: ["Ann", "Bob"] };
  expect(playOnAfter(chess, record, 2).record).toMatchObject({
    players: ["human", "human"],
    names: ["Ann", "Bob"],
    clock: { ...clock, leftMs: [61_000, 61_000] },
    assisted: true,
  });
});

test("a game whose end showed the fleets cannot be played on from a review", () => {
  const record = recordOf(battleship, "A1h A1h A1", { choices: { fleet: "1" } });
  expect(playOnAfter(battleship, { ...record, players: ["human", "easy"] }, 2)).toMatch(
    "showed its secrets",
  );
});
