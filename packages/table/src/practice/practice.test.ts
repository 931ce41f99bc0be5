import { analyse, Match } from "@games/core";
import { battleship } from "@games/battleship";
import { ticTacToe } from "@games/grid";
import { expect, test } from "vitest";
import { loadBuiltInGame, Practice } from "../index.js";
import { matchAfter, tutor } from "../table.test-support.js";

/** After b2, only a corner holds the draw. The person plays o. */
const EDGE_REPLY = matchAfter(ticTacToe, "b2 b1 a1", { players: ["hard", "human"] }).record;

function newStore(text) {
  return { name: "practice.json", read: () => text, write: (next) => void (text = next) };
}

async function begin(store, { day = "2026-03-14", saved = [EDGE_REPLY], game } = {}) {
  const practice = new Practice(saved, { tutor, store, time: { today: () => day } }, game);
  await practice.next();
  return practice;
}

const isOwn = (practice) => practice.caption.join(" ").includes("In your game you played b1");

test.each(["a1", "c1", "a3", "c3"])("any move as good as the best solves it: %s", async (move) => {
  const practice = await begin(newStore());
  expect(isOwn(practice)).toBe(true);
  await practice.answer(move);
  expect([practice.stage, practice.score]).toEqual(["solved", "Solved 1 of 1"]);
});

test("a move that is not legal costs nothing, and a bad one is told why", async () => {
  const practice = await begin(newStore());
  expect(practice.shownMove).toBeUndefined();
  expect(await practice.answer("b2")).toBe('Cannot play "b2": b2 is taken.');
  await practice.answer("a2");
  expect(practice.caption.join(" ")).toMatch(/^Not a2. It .* The best move is [ac][13]\./);
  expect(practice.shownMove).toBeDefined();
  expect(practice.score).toBe("Solved 0 of 1");
});

test("a missed puzzle comes back after two others, and first the next time", async () => {
  const store = newStore();
  const practice = await begin(store);
  const order = [];
  for (let count = 0; count < 4; count++) {
    order.push(isOwn(practice));
    if (count === 1) expect(isOwn(await begin(store))).toBe(true);
    await practice.giveUp();
    await practice.next();
  }
  expect(order).toEqual([true, false, false, true]);
});

test("a solved puzzle comes back after three days, and then after ten", async () => {
  const store = newStore();
  const comesOn = async (day) => {
    const practice = await begin(store, { day });
    if (!isOwn(practice)) return false;
    await practice.answer("a1");
    return true;
  };
  const answers = [];
  for (const day of [14, 14, 16, 17, 26, 27]) answers.push(await comesOn(`2026-03-${day}`));
  expect(answers).toEqual([true, false, false, true, false, true]);
});

test("the computer's mistakes, other games and a game's live secrets are not set", async () => {
  const computers = { ...EDGE_REPLY, players: ["human", "hard"] };
  const unfinished = matchAfter(battleship, "A1h E5v E5 J10 J1", {
    choices: { fleet: "3" },
  }).record;
  for (const setUp of [{ saved: [computers] }, { game: "nim" }, { saved: [unfinished] }]) {
    expect((await begin(newStore(), setUp)).caption[1]).toBe(
      "One move is clearly the best. Find it.",
    );
  }
});

test("progress that cannot be read is named, and is not written over", async () => {
  const store = newStore('{"format":2}');
  await expect(begin(store)).rejects.toThrow("practice.json is damaged, or from a newer release");
  expect(store.read()).toBe('{"format":2}');
});

test.each(["tic-tac-toe", "nim", "monsters"])(
  "a puzzle of %s accepts just the moves that a whole search finds best",
  async (id) => {
    const definition = await loadBuiltInGame(id);
    const records = await Promise.all([1, 2, 3, 4].map((seed) => tutor.findPuzzle(id, seed)));
    const found = records.filter(Boolean);
    expect(found.length).toBeGreaterThan(0);
    for (const record of found) {
      const accepted = [];
      const ranking = analyse(Match.resume(definition, record));
      for (const { move } of ranking) {
        const answered = { ...record, moves: [...record.moves, move] };
        if (!(await tutor.judge(answered, record.moves.length, true)).grade) accepted.push(move);
      }
      expect(accepted).toEqual([ranking[0].move]);
    }
  },
);

test("a position that is plainly lost makes no puzzle", async () => {
  const lost = matchAfter(ticTacToe, "a1 b1 b2 b3 c3", { players: ["hard", "human"] }).record;
  const practice = await begin(newStore(), { saved: [lost] });
  expect(isOwn(practice)).toBe(true);
  await practice.giveUp();
  await practice.next();
  expect(practice.caption[1]).toMatch("One move is clearly the best.");
});
