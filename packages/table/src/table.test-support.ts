import { assess, Match } from "@games/core";
import { expect } from "vitest";
import { Controls, loadBuiltInGame, Table, thinkingTasks } from "./index.js";

/** Time that passes only when a test says so. */
export function fakeTime() {
  let now = 0;
  const timers = new Set();
  return {
    now: () => now,
    today: () => "2026-03-14",
    after(ms, action) {
      const timer = { due: now + ms, action };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    pass(ms) {
      now += ms;
      for (const timer of [...timers]) if (timer.due <= now && timers.delete(timer)) timer.action();
    },
  };
}

export const thinker = {
  decide: async (match, level) => match.decide(level).move,
  assess: async (match) => assess(match),
};

const tasks = thinkingTasks(loadBuiltInGame);

export const tutor = {
  judge: (record, ply, isThorough) => tasks.judge({ record, ply, isThorough }),
  analyse: (record) => tasks.analyse({ record }),
  findPuzzle: (game, seed) => tasks.findPuzzle({ game, seed }),
};

/** The match after these moves, as people type them. */
export function matchAfter(definition, moves, { players = ["human", "hard"], choices } = {}) {
  const match = Match.start(definition, { seed: 1, players, choices });
  for (const text of moves.split(" ")) match.play(match.parse(text).moves[0]);
  return match;
}

/** Lets every computer that can answer do so. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** An open table, with all that it saves and tells. */
export function layTable(definition, { players, choices, record, ports, ...options } = {}) {
  const match = record
    ? Match.resume(definition, record)
    : Match.start(definition, { seed: 1, players, choices });
  const time = fakeTime();
  const saves = [];
  const events = [];
  const store = {
    save: (saved) => void saves.push(saved),
    startAnother: () => saves.push("another"),
  };
  const table = new Table(match, { time, thinker, store, freshSeed: () => 7, ...ports }, options);
  table.subscribe((event) => events.push(event));
  table.open();
  const type = (...texts) =>
    texts.map((text) => table.act(table.snapshot().mover, { type: "typed", text })).at(-1);
  return { table, time, saves, events, type };
}

/** A table with a screen's controls. */
export function sit(definition, setUp) {
  const laid = layTable(definition, setUp);
  const controls = new Controls(laid.table, {
    changed: () => undefined,
    failed: expect.unreachable,
  });
  return { ...laid, controls };
}
