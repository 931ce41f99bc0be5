import { battleship } from "@games/battleship";
import fc from "fast-check";
import { expect, test } from "vitest";
import { layTable } from "../table.test-support.js";

/** They differ only in rows 7 to 10, where no shot goes. That ship is placed first, to be probed. */
const HIDDEN_FLEETS = [
  ["B8h", "A1h"],
  ["H7v", "A1h"],
];
const OWN_FLEET = ["C2v", "E4h"];

const cell = fc
  .tuple(fc.constantFrom(..."ABCDEFGHIJ"), fc.integer({ min: 1, max: 6 }))
  .map((parts) => parts.join(""));
/** Placements are refused for overlaps, so an answer out of turn would tell where a ship is. */
const probe = fc.constantFrom("B8h", "B8v", "H7v", "H8h", "A1h");
const shot = cell.map((text) => ({ type: "typed", text }));
const action = fc.oneof(
  { weight: 6, arbitrary: shot },
  cell.map((move) => ({ type: "move", move })),
  probe.map((text) => ({ type: "typed", text })),
  probe.map((move) => ({ type: "move", move })),
  fc.constantFrom("draw", "decline", "undo", "redo", "hint").map((type) => ({ type })),
);

/** All that reaches one seat and an onlooker before the end. A bot's messages are parts of its snapshots. */
async function heardBy(viewer, hiddenFleet, steps, salvo) {
  const heard = [];
  const { table } = layTable(battleship, {
    choices: { fleet: "2,3", names: "Ark,Raft", names2: "Ark,Raft", ...(salvo && { salvo }) },
    clock: { initialMs: 60_000, incrementMs: 0 },
  });
  for (const { isViewer, sent } of steps) {
    const { mover, turn } = table.snapshot(table.snapshot().mover);
    if (mover === undefined) break;
    const seat = isViewer ? viewer : 3 - viewer;
    const isPlacing = seat === mover && /[hv]$/.test(turn.legalMoves[0]);
    const placed = table.snapshot(seat).log.filter((entry) => entry.seat === seat).length;
    const fleet = isViewer ? OWN_FLEET : hiddenFleet;
    const taken = isPlacing ? { type: "typed", text: fleet[placed] } : sent;
    const reply = await (taken.type === "hint" ? table.hint(seat) : table.act(seat, taken));
    if (table.snapshot().outcome) break;
    heard.push(isViewer && reply, table.snapshot(viewer), table.snapshot());
  }
  return heard;
}

test("whatever is sent, in or out of turn, nothing that a seat hears depends on unhit ships", async () => {
  const steps = fc.array(fc.record({ isViewer: fc.boolean(), sent: action }), {
    minLength: 20,
    maxLength: 40,
  });
  let longest = 0;
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(1, 2), steps, fc.boolean(), async (viewer, sent, salvo) => {
      const [one, other] = await Promise.all(
        HIDDEN_FLEETS.map((fleet) => heardBy(viewer, fleet, sent, salvo)),
      );
      expect(JSON.stringify(one)).toBe(JSON.stringify(other));
      longest = Math.max(longest, one.at(-1).log.length);
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(longest).toBeGreaterThan(8);
});

test("a seat is told the options, and never the seed, which would give away a random fleet", () => {
  const { table } = layTable(battleship);
  expect(table.snapshot(1).options).toEqual(table.record.options);
  expect(JSON.stringify(table.snapshot(1)).includes('"seed"')).toBe(false);
});

test("a game with secrets tells no options unless it says which are known", () => {
  const secrets = { ...battleship.secrets, knownOptions: undefined };
  expect(layTable({ ...battleship, secrets }).table.snapshot(1).options).toEqual({});
});
