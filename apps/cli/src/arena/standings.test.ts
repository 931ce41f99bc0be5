import { expect, test } from "vitest";
import { rank } from "./standings.js";

test("a forfeit is counted against the player who made it", () => {
  const tally = { wins: [1, 3], draws: 0, forfeits: [2, 0] };
  const rows = rank(["faulty", "sound"], [{ indexes: [0, 1], tally }]);
  expect(rows.map(({ standing }) => standing)).toMatchObject([
    { player: "sound", wins: 3, losses: 1, forfeits: 0 },
    { player: "faulty", wins: 1, losses: 3, forfeits: 2 },
  ]);
});
