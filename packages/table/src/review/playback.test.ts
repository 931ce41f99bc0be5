import { Match } from "@games/core";
import { battleship } from "@games/battleship";
import { nim } from "@games/grid";
import { expect, test } from "vitest";
import { Playback } from "../index.js";
import { layTable } from "../table.test-support.js";

const playbackOf = (definition, table) => new Playback(Match.resume(definition, table.record));

test("a playback winds both ways, stops at the ends, and shows a resignation only at the last", () => {
  const { table, time, type } = layTable(nim, { clock: { initialMs: 9000, incrementMs: 0 } });
  type("a1");
  time.pass(1000);
  type("b2");
  time.pass(500);
  table.act(1, { type: "resign" });
  const playback = playbackOf(nim, table);
  const seenAt = (ply) => (
    playback.goTo(ply),
    [playback.caption, playback.snapshot().clocks.leftMs]
  );
  expect(seenAt(Infinity)).toEqual([
    "Move 2 of 2: Player 2 plays b2. Player 1 resigned. Player 2 wins!",
    [8500, 8000],
  ]);
  expect(seenAt(1)).toEqual(["Move 1 of 2: Player 1 plays a1.", [9000, 9000]]);
  expect(seenAt(-Infinity)).toEqual(["The start; 2 moves follow.", [9000, 9000]]);
});

test("secrets show only in a game that is over", () => {
  const { table, type } = layTable(battleship, { choices: { fleet: "3" } });
  type("c3h", "d4v");
  const firstCaption = () => {
    const playback = playbackOf(battleship, table);
    playback.goTo(1);
    return playback.caption;
  };
  expect(firstCaption()).toBe("Move 1 of 2: Player 1 places a ship.");
  table.act(2, { type: "resign" });
  expect(firstCaption()).toBe("Move 1 of 2: Player 1 plays C3h.");
});
