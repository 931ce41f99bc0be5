import { battleship } from "@games/battleship";
import { checkers, connectFour, nim, othello } from "@games/grid";
import { chess } from "@games/grid/chess";
import { expect, test } from "vitest";
import { Form, tellResult, tellScore } from "../index.js";
import { moveRows, personalise } from "../internal.js";
import { layTable, sit } from "../table.test-support.js";

const marksIn = ({ scene }, grid = 0) =>
  scene.view.grids[grid].cells.flatMap((row, y) =>
    row.flatMap(({ mark }, x) => (mark ? `${mark} ${x},${y}` : [])),
  );

test("one's own side is at the bottom, but a frame never turns over", () => {
  const topLabel = (definition, players) =>
    sit(definition, { players }).controls.scene.view.grids[0].rowLabels[0];
  expect(topLabel(chess, ["human", "easy"])).toBe("8");
  expect(topLabel(chess, ["easy", "human"])).toBe("1");
  expect(topLabel(checkers, ["human", "easy"])).toBe("32-29");
  const { controls } = sit(connectFour);
  controls.flip();
  expect([controls.scene.view.grids[0].columnLabels[0], controls.notice.text]).toEqual([
    "1",
    "This board has only one way up.",
  ]);
});

test("a check, captures and flipped discs show", () => {
  const game = sit(chess);
  game.type("e4", "d5", "exd5", "e6", "Bb5+");
  expect(marksIn(game.controls)).toEqual(["check 4,0"]);
  expect(game.controls.scene.view.standings).toEqual([
    { captured: [{ kind: "pawn", colour: "black" }], note: "+1" },
    { captured: [] },
  ]);
  const discs = sit(othello);
  discs.type("d3");
  expect(marksIn(discs.controls)).toEqual(["flipped 3,3"]);
});

test("a wipe-out at Othello is 64 to 0", () => {
  const { type, controls } = sit(othello);
  type(..."e6 f4 e3 f6 g5 d6 e7 f5 c5".split(" "));
  expect(tellResult(controls.scene)).toBe("Player 1 wins! Black 64, white 0.");
});

test("chess moves are numbered from the position's own number", () => {
  const { type, controls } = sit(chess, { choices: { fen: "4k3/8/8/8/8/8/4P3/4K3 b - - 0 16" } });
  type("Kd8", "e4", "Ke8");
  const rows = moveRows(controls.scene.log, controls.scene.view);
  expect(rows.map(({ number, moves }) => [number, ...moves.map((move) => move?.text)])).toEqual([
    [16, undefined, "Kd8"],
    [17, "e4", "Ke8"],
  ]);
});

test("the score and the names follow the players through a rematch", () => {
  const record = {
    ...layTable(nim, { choices: { heaps: "1" } }).table.record,
    names: ["Ann", "Bob"],
  };
  const { type, controls } = sit(nim, { record });
  type("a1");
  expect(tellResult(controls.scene)).toBe("Ann wins! Ann took the last.");
  controls.act({ type: "rematch" });
  expect([controls.scene.names, tellScore(controls.scene, [1, 2])]).toEqual([
    ["Bob", "Ann"],
    "Games 0 - 1",
  ]);
});

test("a game's words speak to the one person, and a name stays text", () => {
  const named = { players: ["human", "hard"], you: 1 };
  expect(
    personalise(named, "Player 1's fleet sank Player 2's. Player 1 won, so Player 1 left"),
  ).toBe("Your fleet sank Hard's. You won, so you left");
  expect(
    personalise({ players: ["human", "human"], names: ["\x1b[2J$&", ""] }, "Player 1"),
  ).not.toContain("\x1b");
});

test("the shooter sees the shot land, with the clock stopped, and then nobody sees anything", () => {
  const { controls, time } = sit(battleship, {
    choices: { fleet: "2" },
    clock: { initialMs: 60_000, incrementMs: 0 },
  });
  const play = (text) => controls.act({ type: "typed", text });
  for (const placement of ["A1h", "E5v"]) {
    play(placement);
    controls.continueHandOver();
    controls.continueHandOver();
  }
  play("E5");
  time.pass(5000);
  controls.refresh();
  expect(controls.isLastLook).toBe(true);
  expect(controls.scene.viewer).toBe(1);
  expect(controls.scene.turn).toBeUndefined();
  expect([marksIn(controls, 1), controls.scene.clocks.leftMs]).toEqual([
    ["hit 4,4"],
    [60_000, 60_000],
  ]);
  controls.continueHandOver();
  expect(controls.handOver).toMatchObject({ to: 2, lastResult: { outcome: "hit" } });
});

test("a pick that is refused plays nothing, and gets the rules' reason", () => {
  const { controls } = sit(othello);
  controls.picker.pointAt({ grid: 0, row: 0, column: 0 });
  controls.pick();
  expect([controls.notice.text, controls.scene.log]).toEqual([
    'Cannot play "a1": a disc on a1 would flip nothing.',
    [],
  ]);
  expect(controls.picker.marks()({ grid: 0, row: 2, column: 3 }).legal).toBe(true);
});

test("a form restores only the answers that are still allowed", () => {
  const form = new Form(battleship);
  form.restore({
    Opponent: "godlike",
    Rules: "russian",
    "Who starts": "your opponent",
    "Your name": "Ann",
  });
  expect(form.setUp(0)).toMatchObject({
    players: ["medium", "human"],
    names: ["", "Ann"],
    choices: { rules: "russian" },
  });
  expect(form.inForce(form.options.find(({ label }) => label === "No touch"))).toBe("yes");
});
