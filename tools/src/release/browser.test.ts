import { afterAll, beforeAll, expect, test } from "vitest";
import { bundle } from "../bundle-size.js";
import { launchChromium } from "./chromium.test-support.js";

let browser, page;

beforeAll(async () => {
  browser = await launchChromium();
  page = await browser.newPage();
});

afterAll(() => browser?.close());

test("a table runs a game with a clock in the browser", async () => {
  const { code } = bundle(`
    import { Match } from "@games/core";
    import { loadBuiltInGame, parseTimeControl, Table } from "@games/table";
    const after = (ms, action) => clearTimeout.bind(null, setTimeout(action, ms));
    const time = { now: () => performance.now(), today: () => "2026-03-14", after };
    const thinker = { decide: async (match, level) => match.decide(level).move };
    const match = Match.start(await loadBuiltInGame("nim"), { seed: 1, players: ["best", "human"] });
    export default await new Table(match, { time, thinker }, { clock: parseTimeControl("0.001") }).playOut();`);
  const url = `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`;
  expect(await page.evaluate(`import("${url}").then((module) => module.default)`)).toEqual({
    winner: 1,
    by: "time",
  });
});

test("a game of each package plays to its end in the browser", async () => {
  const { code } = bundle(`
    import { Match, playMatch } from "@games/core";
    import { othello } from "@games/grid";
    import { chess } from "@games/grid/chess";
    import { battleship } from "@games/battleship";
    import { monstersDuel } from "@games/monsters";
    const games = [[othello], [battleship], [monstersDuel], [chess, { fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1" }]];
    export default await Promise.all(games.map(([game, choices]) => playMatch(Match.start(game, { seed: 1, choices }), ["medium", "easy"])));`);
  const url = `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`;
  expect(await page.evaluate(`import("${url}").then((module) => module.default)`)).toEqual([
    1, 1, 1, 1,
  ]);
});
