import { Match } from "@games/core";
import { nim } from "@games/grid";
import { expect, test } from "vitest";
import { acceptsDraw } from "./advice.js";

test.each([
  [{ proven: { outcome: "win" } }, [false, true]],
  [{ proven: { outcome: "draw" } }, [true, true]],
  [{ proven: { outcome: "loss" } }, [true, false]],
  [{ estimate: 0.1 }, [false, true]],
  [{ estimate: 0 }, [true, true]],
  [{ estimate: -0.1 }, [true, false]],
  [{}, [false, false]],
])("at %j for the mover, the mover and the other take a draw: %j", async (found, answers) => {
  const match = Match.start(nim, { seed: 1 });
  const thinker = { assess: async () => ({ ...found, seat: 1 }) };
  const asked = [1, 2].map((seat) => acceptsDraw(match, seat, thinker));
  expect(await Promise.all(asked)).toEqual(answers);
});
