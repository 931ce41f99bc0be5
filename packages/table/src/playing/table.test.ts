import { stringifyRecord, parseRecord } from "@games/core";
import { battleship } from "@games/battleship";
import { nim, ticTacToe } from "@games/grid";
import { chess } from "@games/grid/chess";
import { describe, expect, test } from "vitest";
import { PlayerError } from "../index.js";
import { layTable, settle, thinker } from "../table.test-support.js";

const textsOf = (table) => table.snapshot().log.map(({ text }) => text);
const AGAINST_BEST = { players: ["human", "best"] };

describe("moves", () => {
  test("only the mover is told the legal moves, and a snapshot is plain JSON", () => {
    const { table } = layTable(nim, {
      choices: { heaps: "2" },
      clock: { initialMs: 9, incrementMs: 0 },
    });
    const snapshot = table.snapshot(1);
    expect(snapshot.turn).toMatchObject({ legalMoves: ["a1", "a2"], gestures: [{}, {}] });
    expect([table.snapshot(2).turn, table.snapshot().turn]).toEqual([undefined, undefined]);
    expect(JSON.parse(JSON.stringify(snapshot))).toEqual(snapshot);
  });

  test("a refusal has a code and a reason, and changes nothing", () => {
    const { table, type, saves, events } = layTable(ticTacToe);
    type("b2");
    expect(type("b2")).toEqual({
      refused: "illegal-move",
      message: 'Cannot play "b2": b2 is taken.',
    });
    expect(table.act(1, { type: "typed", text: "a1" }).refused).toBe("out-of-turn");
    expect(table.act(2, { type: "move", move: "a1" }).refused).toBe("illegal-move");
    expect(table.act(2, { type: "dance" }).refused).toBe("nothing-to-do");
    expect([textsOf(table), saves.length, events.length]).toEqual([["b2"], 1, 1]);
  });

  test("the computer replies, and undo and redo take the pair of moves", async () => {
    const { table, type } = layTable(ticTacToe, AGAINST_BEST);
    type("a1");
    await settle();
    expect(textsOf(table)).toEqual(["a1", "b2"]);
    table.act(1, { type: "undo" });
    expect(textsOf(table)).toEqual([]);
    table.act(1, { type: "redo" });
    expect(textsOf(table)).toEqual(["a1", "b2"]);
  });

  test("a move for a position that was taken back is dropped, though the ply is the same", () => {
    const { table, type } = layTable(ticTacToe);
    type("a1");
    const { moment } = table.snapshot();
    table.act(1, { type: "undo" });
    type("c3");
    expect(table.act(2, { type: "typed", text: "b2" }, moment).message).toMatch("moved on");
    expect(textsOf(table)).toEqual(["c3"]);
  });

  test("a new move leaves nothing to redo", () => {
    const { table, type } = layTable(ticTacToe);
    type("a1");
    table.act(2, { type: "undo" });
    type("c3");
    expect(table.act(2, { type: "redo" }).refused).toBe("nothing-to-do");
  });

  test("an answer to a position that was taken back is not played", async () => {
    const { table, type } = layTable(ticTacToe, AGAINST_BEST);
    type("a1");
    table.act(1, { type: "undo" });
    await settle();
    expect(textsOf(table)).toEqual([]);
  });

  test("a finished game is saved with its outcome and its day", () => {
    const { type, saves } = layTable(nim, { choices: { heaps: "2" } });
    type("a2");
    expect(saves).toMatchObject([
      { ending: { winner: 1, by: "rules", after: 1 }, started: "2026-03-14" },
    ]);
  });

  test("a hint is counted, unless the position has changed since it was asked for", async () => {
    const { table, type } = layTable(nim, { choices: { heaps: "1,2" } });
    expect(await table.hint(2)).toBeUndefined();
    expect(await table.hint(1)).toMatchObject({
      text: "b1",
      verdict: " wins (proven). It leaves a nim-sum of 0: 1 xor 1 = 0.",
    });
    const stale = table.hint(1);
    type("b1");
    expect([await stale, table.record.hints]).toEqual([undefined, 1]);
  });
});

describe("resigning and draws", () => {
  test("either side may resign at any time, and only undo or a rematch follows", () => {
    const { table, type, saves } = layTable(ticTacToe);
    type("b2");
    table.act(1, { type: "resign" });
    expect(saves.at(-1).ending).toEqual({ winner: 2, by: "resignation", after: 1 });
    for (const action of [{ type: "draw" }, { type: "resign" }, { type: "typed", text: "a1" }]) {
      expect(table.act(2, action).refused).toBe("game-over");
    }
    table.act(1, { type: "undo" });
    expect(table.snapshot().mover).toBe(2);
    expect(textsOf(table)).toEqual(["b2"]);
    expect(table.record.assisted).toBe(false);
  });

  test.each([
    ["a resignation", ({ table }) => table.act(1, { type: "resign" })],
    ["a draw", ({ table }) => [1, 2].map((seat) => table.act(seat, { type: "draw" }))],
    ["a loss on time", ({ time }) => time.pass(9000)],
    ["the last shot", ({ type }) => type("A1")],
  ])("%s shows the fleets, and so is final", (_, end) => {
    const laid = layTable(battleship, {
      choices: { fleet: "1" },
      clock: { initialMs: 9000, incrementMs: 0 },
    });
    laid.type("A1h", "A1h");
    end(laid);
    const { outcome, canUndo } = laid.table.snapshot();
    expect(outcome).toEqual(expect.anything());
    expect(canUndo).toBe(false);
    expect(laid.table.act(1, { type: "undo" }).message).toMatch("cannot be taken back");
    expect(laid.table.snapshot().outcome).toEqual(outcome);
  });

  test("an offer outlasts its maker's move, and only the other can accept it", () => {
    const { table, type } = layTable(ticTacToe);
    table.act(1, { type: "draw" });
    expect(table.act(1, { type: "draw" }).refused).toBe("nothing-to-do");
    expect(table.act(1, { type: "decline" }).refused).toBe("nothing-to-do");
    type("b2");
    table.act(2, { type: "draw" });
    expect(table.snapshot().outcome).toEqual({ winner: 0, by: "agreement" });
  });

  test("playing on declines an offer", () => {
    const { table, type } = layTable(ticTacToe);
    table.act(1, { type: "draw" });
    type("b2", "a1");
    table.act(2, { type: "draw" });
    expect(table.snapshot()).toMatchObject({ outcome: undefined, offers: { draw: 2 } });
  });

  test.each([
    ["loses", nim, { heaps: "1,2" }, "agreement"],
    ["draws", ticTacToe, {}, "agreement"],
    ["wins", nim, { heaps: "2,2" }, undefined],
    ["cannot tell", battleship, {}, undefined],
  ])(
    "a computer that %s takes a draw only if it stands no better",
    async (_stands, definition, choices, by) => {
      const { table } = layTable(definition, { ...AGAINST_BEST, choices });
      table.act(1, { type: "draw" });
      await settle();
      const { outcome, offers } = table.snapshot();
      expect([outcome?.by, offers.declinedBy]).toEqual([by, by ? undefined : 2]);
    },
  );

  test("an offer made while the computer thinks is judged after the blunder before it", async () => {
    const { table, type } = layTable(nim, { ...AGAINST_BEST, choices: { heaps: "1,2" } });
    type("a1");
    table.act(1, { type: "draw" });
    await settle();
    expect(table.snapshot().outcome).toEqual({ winner: 2, by: "rules" });
  });
});

describe("clocks", () => {
  const clock = { initialMs: 60_000, incrementMs: 2000 };
  const leftOf = (table) => table.snapshot().clocks.leftMs;

  test("none runs before a person's first move", () => {
    const { table, time } = layTable(ticTacToe, { clock });
    time.pass(1e6);
    expect(table.snapshot()).toMatchObject({
      outcome: undefined,
      clocks: { leftMs: [60_000, 60_000] },
    });
  });

  test("only the mover's runs, a move adds the increment, and an undo puts both back", () => {
    const { table, time, type } = layTable(ticTacToe, { clock });
    type("a1");
    time.pass(5000);
    type("b2");
    time.pass(1000);
    expect(leftOf(table)).toEqual([61_000, 57_000]);
    table.act(2, { type: "undo" });
    expect(leftOf(table)).toEqual([62_000, 60_000]);
    table.act(2, { type: "redo" });
    expect(leftOf(table)).toEqual([62_000, 57_000]);
  });

  test("the flag falls by itself, at the very end of the time", () => {
    const { table, time, saves, type } = layTable(ticTacToe, { clock });
    type("a1");
    time.pass(59_999);
    expect(table.snapshot().outcome).toBeUndefined();
    time.pass(1);
    expect(saves.at(-1).ending).toEqual({ winner: 1, by: "time", after: 1 });
  });

  test.each([
    [["Qd2"], 1],
    [["Qd2", "Ke4"], 0],
  ])("after %j, time runs out with winner %i: a lone king cannot win", (moves, winner) => {
    const choices = { fen: "8/8/8/4k3/8/8/8/3QK3 w - - 0 60" };
    const { time, saves, type } = layTable(chess, { clock, choices });
    type(...moves);
    time.pass(62_000);
    expect(parseRecord(stringifyRecord(saves.at(-1))).ending).toMatchObject({ winner, by: "time" });
  });

  test("a move that comes before a late timer does not beat the flag", () => {
    let now = 0;
    const time = { now: () => now, today: () => "2026-03-14", after: () => () => undefined };
    const { table, type } = layTable(ticTacToe, { clock, ports: { time } });
    type("a1");
    now = 60_001;
    expect(table.act(2, { type: "typed", text: "b2" }).refused).toBe("game-over");
  });

  test("a game that is put away keeps its time, neither more nor less", () => {
    const first = layTable(ticTacToe, { clock });
    first.type("b2");
    first.time.pass(7000);
    first.table.close();
    first.time.pass(1e9);
    const { table, time } = layTable(ticTacToe, {
      record: parseRecord(stringifyRecord(first.saves.at(-1))),
    });
    time.pass(1000);
    expect([leftOf(first.table), leftOf(table)]).toEqual([
      [62_000, 53_000],
      [62_000, 52_000],
    ]);
  });

  test("a level never loses on time", async () => {
    const { table, time } = layTable(ticTacToe, { clock, players: ["best", "human"] });
    time.pass(100_000);
    await settle();
    expect([table.snapshot().mover, leftOf(table)]).toEqual([2, [2000, 60_000]]);
  });

  test("the pause before the computer's move is not charged to it", async () => {
    const { table, time } = layTable(ticTacToe, {
      clock,
      players: ["best", "human"],
      pauseMs: 300,
    });
    await settle();
    expect(textsOf(table)).toEqual([]);
    time.pass(300);
    await settle();
    expect(leftOf(table)).toEqual([62_000, 60_000]);
  });

  test("a rematch starts with full clocks, and with nothing of the last game", async () => {
    const { table, time, type, saves } = layTable(ticTacToe, { clock });
    await table.hint(1);
    time.pass(5000);
    type("b2");
    table.act(1, { type: "resign" });
    table.act(1, { type: "rematch" });
    const { ending, hints, moves, seed } = table.record;
    expect([leftOf(table), ending, hints, moves, seed, saves.at(-1)]).toEqual([
      [60_000, 60_000],
      undefined,
      undefined,
      [],
      7,
      "another",
    ]);
  });
});

describe("programs", () => {
  function program(answer, calls = []) {
    const note = (what) => (snapshot) => calls.push(`${what} as ${snapshot.viewer}`);
    return {
      name: "the bot",
      start: note("start"),
      end: note("end"),
      answer: async (snapshot) => answer(snapshot),
    };
  }
  const firstMove = ({ turn }) => ({ type: "move", move: turn.legalMoves[0] });
  const seat = (player, options) =>
    layTable(nim, {
      players: ["bot:x", "human"],
      choices: { heaps: "1" },
      programs: [player],
      ...options,
    });

  test("a program hears of each start and end, and follows its label in a rematch", async () => {
    const calls = [];
    const { table } = seat(program(firstMove, calls));
    await settle();
    table.act(2, { type: "rematch" });
    expect([calls, table.snapshot().players]).toEqual([
      ["start as 1", "end as 1", "start as 2"],
      ["human", "bot:x"],
    ]);
  });

  test("an illegal answer stops the table, or in a contest forfeits the game", async () => {
    const cheat = () => program(() => ({ type: "move", move: "a9" }));
    const [stopped, contest] = [seat(cheat()), seat(cheat(), { forfeits: true })];
    await settle();
    const reason = 'the bot answered "a9", which is not a legal move';
    expect(stopped.events).toEqual([{ type: "failed", error: new PlayerError(reason) }]);
    expect(stopped.table.snapshot().outcome).toBeUndefined();
    expect(contest.table.record.ending).toEqual({ winner: 2, by: "forfeit", after: 0, reason });
  });

  test("a fault that is not the player's own is never a forfeit", async () => {
    const broken = { ...thinker, decide: () => Promise.reject(new Error("no thread")) };
    const { table } = layTable(nim, {
      players: ["easy", "easy"],
      forfeits: true,
      ports: { thinker: broken },
    });
    await expect(table.playOut()).rejects.toThrow("no thread");
  });

  test("an offer does not interrupt a program's thinking, and is put to it after its move", async () => {
    const asked = [];
    const polite = program((snapshot) => {
      asked.push(snapshot.turn ? "move" : "draw");
      return snapshot.turn ? firstMove(snapshot) : { type: "draw" };
    });
    const { table } = seat(polite, { choices: { heaps: "3" } });
    table.act(2, { type: "draw" });
    await settle();
    expect([asked, table.snapshot().outcome.by]).toEqual([["move", "draw"], "agreement"]);
  });

  test("a program does lose on time", () => {
    const silent = program(() => new Promise(() => undefined));
    const { table, time } = seat(silent, { clock: { initialMs: 1000, incrementMs: 0 } });
    time.pass(1000);
    expect(table.snapshot().outcome).toEqual({ winner: 2, by: "time" });
  });
});
