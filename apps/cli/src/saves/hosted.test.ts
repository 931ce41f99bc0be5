import { utimesSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "../games.test-support.js";
import { findHosted, saveHosted } from "./hosted.js";

const HOSTED = {
  secret: "0".repeat(32),
  lan: false,
  firstSeat: 1,
  hidesChance: true,
  history: { rematches: 0, score: [0, 0, 0] },
  choices: {},
  saved: "",
};

test("the game to resume is the one on the given port, or else the one hosted last", () => {
  const home = scratch();
  vi.stubEnv("GAMES_HOME", home);
  onTestFinished(() => vi.unstubAllEnvs());
  for (const [port, seconds] of [
    [8001, 100],
    [8002, 300],
    [8003, 200],
  ]) {
    saveHosted({ ...HOSTED, port });
    utimesSync(path.join(home, "hosted", `${port}.json`), seconds, seconds);
  }
  expect(findHosted(undefined).port).toBe(8002);
  expect(findHosted(8001).port).toBe(8001);
  expect(findHosted(9000).port).toBe(8002);
});
