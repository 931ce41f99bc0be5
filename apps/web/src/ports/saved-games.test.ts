import { Match } from "@games/core";
import { ticTacToe } from "@games/grid";
import { beforeEach, expect, test, vi } from "vitest";
import { BrowserStore } from "./browser-store.js";
import {
  addJoined,
  addOpened,
  addSaved,
  deleteSaved,
  listSaved,
  openSaved,
} from "./saved-games.js";

const START = Match.start(ticTacToe, { seed: 5 }).record;
const HISTORY = { rematches: 1, score: [0, 1, 0] };
const after = (...moves) => ({ ...START, moves });
const storeOf = (id) => new BrowserStore(openSaved(id), () => HISTORY);
const listedMoves = () => listSaved().map(({ record }) => record.moves);

beforeEach(() => {
  // As in a browser, the items are the storage's own keys, and its methods are not.
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => (storage[key] = text),
    removeItem: (key) => Reflect.deleteProperty(storage, key),
  });
  vi.stubGlobal("localStorage", storage);
  vi.useFakeTimers({ now: 1000 });
});

test("a stale tab writes neither over a later game nor beside it", () => {
  const id = addSaved(after("00x"));
  const [stale, live] = [storeOf(id), storeOf(id)];
  live.save(after("00x", "11o"));
  stale.save(after("00x"));
  expect(stale.hasDroppedMove).toBe(false);
  stale.save(after("00x", "22o"));
  expect(listedMoves()).toEqual([["00x", "11o"]]);
  expect(stale.hasDroppedMove).toBe(true);
});

test("a deleted game is not brought back by a tab that still has it", () => {
  const store = storeOf(addSaved(after("00x")));
  deleteSaved(store.id);
  store.save(after("00x", "11o"));
  expect(listSaved()).toEqual([]);
});

test("a game keeps its date until it goes on, and has the score of its series", () => {
  const store = storeOf(addSaved(after("00x")));
  vi.setSystemTime(2000);
  store.save(after("00x"));
  expect(openSaved(store.id).playedAt).toBe(1000);
  store.save(after("00x", "11o"));
  expect(openSaved(store.id)).toMatchObject({ playedAt: 2000, history: HISTORY });
});

test("a file that is opened again is one entry, at the later of the two states", () => {
  for (const record of [after("00x"), after("00x", "11o"), after("00x")]) addOpened(record);
  expect(listedMoves()).toEqual([["00x", "11o"]]);
  addOpened(after("00x", "22o"));
  expect(listedMoves()).toHaveLength(2);
});

test("a friend's game is kept once, and not again after it is deleted", () => {
  const record = { ...after("00x"), ending: { winner: 1, by: "resignation", after: 1 } };
  addJoined(record);
  addJoined(record);
  expect(listedMoves()).toEqual([["00x"]]);
  deleteSaved(listSaved()[0].id);
  addJoined(record);
  expect(listSaved()).toEqual([]);
});

test("a damaged entry hides no other", () => {
  addSaved(after("00x"));
  localStorage.setItem("games saved bad", '{"file": "{"}');
  expect(listedMoves()).toEqual([["00x"]]);
});
