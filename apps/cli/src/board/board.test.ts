import { stripVTControlCharacters } from "node:util";
import { createRandom, Match } from "@games/core";
import { GAME_IDS, loadBuiltInGame, Picker } from "@games/table";
import { previewOf } from "@games/table/internal";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Canvas } from "../terminal/canvas.js";
import { drawScene } from "./draw-scene.js";
import { cellsIn, spotUnder } from "./grid-layout.js";
import { Animation } from "./animation.js";

const PAINTED = { depth: 8, unicode: true };
const BARE = { depth: 1, unicode: false };
const SIZES = [
  [60, 20],
  [80, 24],
  [140, 48],
];

const sceneIn = (match) => previewOf(match);

async function after(game, moves) {
  const match = Match.start(await loadBuiltInGame(game), { seed: 1 });
  for (const text of moves) match.play(match.parse(text).moves[0]);
  return match;
}

describe.each(GAME_IDS)("%s", (game) => {
  test("is whole, in the middle and still, and grows with the window", async () => {
    const match = await after(game, []);
    const random = createRandom(game);
    const scenes = [sceneIn(match)];
    while (!match.outcome && match.moveCount < 30) match.play(random.pick(match.game.legalMoves()));
    scenes.push(sceneIn(match));
    for (const capabilities of [PAINTED, BARE]) {
      const areas = SIZES.map(([width, height]) => {
        const [first, last] = scenes.map((scene) =>
          drawScene(new Canvas(width, height, capabilities), scene),
        );
        const { boards, panel = boards, isClipped, grids } = first;
        expect(isClipped).toBe(false);
        expect(last.grids.map(({ board }) => board)).toEqual(grids.map(({ board }) => board));
        expect(Math.abs(boards.x - (width - panel.x - panel.width))).toBeLessThanOrEqual(1);
        return grids[0].board.width * grids[0].board.height;
      });
      if (capabilities === PAINTED) expect(areas[2]).toBeGreaterThan(areas[0]);
    }
  });

  test("finds each cell under the mouse", async () => {
    const { grids } = drawScene(new Canvas(80, 24, PAINTED), sceneIn(await after(game, [])));
    for (const placed of grids) {
      for (const { place, down, across } of cellsIn(placed)) {
        const { board, size } = placed;
        const y = board.y + down * size.height + (size.height >> 1);
        const { grid, spot } = spotUnder(grids, board.x + across * size.width + 1, y);
        expect(new Picker().cellAt(grid, spot)).toEqual(place);
      }
    }
  });
});

async function moving(game, moves) {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const scene = sceneIn(await after(game, moves));
  const animation = new Animation(() => undefined);
  animation.start(sceneIn(await after(game, moves.slice(0, -1))), scene);
  return (row, column) =>
    animation.cellNow(scene, scene.view.grids[0].cells[row][column], { grid: 0, row, column });
}

test("a disc falls down its column, and stays at the bottom", async () => {
  const cellNow = await moving("connect-four", ["4"]);
  const rows = new Set();
  for (let ms = 0; ms <= 300; ms += 10) {
    rows.add([0, 1, 2, 3, 4, 5].filter((row) => cellNow(row, 3).piece).join());
    vi.advanceTimersByTime(10);
  }
  expect([...rows]).toEqual(["0", "1", "2", "3", "4", "5"]);
  expect(vi.getTimerCount()).toBe(0);
});

test("a flipped disc shows its old side first", async () => {
  const cellNow = await moving("othello", ["d3"]);
  const before = cellNow(3, 3).piece.colour;
  vi.advanceTimersByTime(200);
  expect([before, cellNow(3, 3).piece.colour]).toEqual(["white", "black"]);
});

test("each player's clock is beside their name", async () => {
  const scene = {
    ...sceneIn(await after("tic-tac-toe", [])),
    names: ["Ada", "Bob"],
    clocks: { leftMs: [300_000, 120_000], incrementMs: 0, isRunning: true },
  };
  const canvas = new Canvas(80, 24, BARE);
  drawScene(canvas, scene);
  const text = stripVTControlCharacters(canvas.changesSince(undefined));
  expect(text).toMatch(/Ada +5:00/);
  expect(text).toMatch(/Bob +2:00/);
});
