import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Match, playMatch, playMoves } from "@games/core";
import { checkConformance } from "@games/core/testing";
import ts from "typescript";
import { expect, onTestFinished, test } from "vitest";
import chomp from "../../examples/chomp.js";
import dotsAndBoxes from "../../examples/dots-and-boxes.js";
import hex from "../../examples/hex.js";
import pig from "../../examples/pig.js";
import { ROOT } from "./paths.js";

/** A file beside the examples, where `@games/core` can be imported. */
function besideExamples(name, text) {
  const file = path.join(ROOT, "examples/node_modules", name);
  writeFileSync(file, text);
  onTestFinished(() => rmSync(file));
  return file;
}

test.each([chomp, pig, hex, dotsAndBoxes])("$title conforms", (definition) => {
  expect(() => checkConformance(definition, { games: 5 })).not.toThrow();
});

test.each([
  [hex, "d1 a1 c2 a2 c3 a3 b4 a4 b5 a5 b6 a6 b7", 1],
  [hex, "a1 a4 b1 b4 c1 c3 d1 d3 e1 e3 f1 f2 g7 g2", 2],
  // These stones touch only at their corners.
  [hex, "a1 b1 b2 c1 c3 d1 d4 e1 e5 f1 f6 g2 g7", 0],
])("a chain of Hex wins only where its stones touch: %#", (definition, moves, winner) => {
  expect(playMoves(definition.create({}), moves.split(" ")).determineWinner()).toBe(winner);
});

test("the fourth side of a box wins it, and another move", () => {
  const game = playMoves(dotsAndBoxes.create({}), ["a1b1", "a1a2", "b1b2", "a2b2"]);
  expect(game.currentPlayer()).toBe(2);
  expect(dotsAndBoxes.view(game).status).toBe("red has 0 and blue has 1");
});

test("the guide's game conforms, and its hard level finds the win", async () => {
  const guide = readFileSync(path.join(ROOT, "docs/your-own-game.md"), "utf8");
  const { default: race } = await import(
    besideExamples("race.mjs", /```js\n([^]*?)```/.exec(guide)[1])
  );
  checkConformance(race);
  expect(Match.start(race, { seed: 1 }).decide("hard").move).toBe("2");
});

test("Pig's computer chooses alike, whatever the next roll will be", () => {
  const decisions = new Set();
  const nextRolls = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const record = { ...Match.start(pig, { seed: 1 }).record, options: { seed } };
    const match = Match.resume(pig, { ...record, moves: ["roll"] });
    if (match.observe().lastRoll !== 6) continue;
    decisions.add(JSON.stringify(match.decide("medium")));
    match.play("roll");
    nextRolls.add(match.observe().lastRoll);
  }
  expect(decisions.size).toBe(1);
  expect(nextRolls.has(1)).toBe(true);
  expect(nextRolls.size).toBeGreaterThan(1);
});

test("Pig's computer beats one that tosses a coin", async () => {
  const coin = {
    chooseMove: ({ atStake }, { random }) => ({
      move: atStake > 0 ? random.pick(["roll", "hold"]) : "roll",
    }),
  };
  let wins = 0;
  for (let seed = 0; seed < 20; seed++) {
    if ((await playMatch(Match.start(pig, { seed }), [coin, "medium"])) === 2) wins++;
  }
  expect(wins).toBeGreaterThan(13);
});

test("defineGame's types refuse an opponent that would see a secret", () => {
  const gameWith = (secrets, level) =>
    `defineGame({ ...base, ${secrets} levels: { easy: ${level} } });`;
  const observing = "secrets: { observe: (game) => ({ moves: game.legalMoves() }) },";
  const needs = (seen) => `{ chooseMove: (_seen: ${seen}) => ({ move: "" }) }`;
  const cases = [
    [gameWith("", "monteCarloOpponent({ maxNodes: 1 })"), true],
    [gameWith("create: (options) => (void options, base.create()),", needs("StateGame")), true],
    [gameWith(observing, needs("{ moves: string[] }")), true],
    [gameWith(observing, '{ chooseMove: ({ moves }) => ({ move: moves.join("") }) }'), true],
    [
      gameWith(
        observing,
        "samplingOpponent({ maxNodes: 1, sample: (_seen: { moves: string[] }) => base.create() })",
      ),
      true,
    ],
    [gameWith(observing, "monteCarloOpponent({ maxNodes: 1 })"), false],
    [gameWith(observing, needs("{ moves: string[]; deck: string[] }")), false],
    [gameWith("", needs("{ moves: string[] }")), false],
    [`defineGame({ ...base, ${observing} });`, false],
  ];
  const head = [
    'import { defineGame, monteCarloOpponent, samplingOpponent, type StateGame, type View } from "@games/core";',
    "declare const base: { id: string; title: string; rules: string; create(): StateGame; view(): View };",
  ];
  const file = besideExamples("types.mts", [...head, ...cases.map(([line]) => line)].join("\n"));
  const options = { strict: true, module: ts.ModuleKind.NodeNext, types: [], skipLibCheck: true };
  const program = ts.createProgram([file], options);
  const source = program.getSourceFile(file);
  const badLines = program
    .getSemanticDiagnostics(source)
    .map(({ start }) => source.getLineAndCharacterOfPosition(start).line - head.length);
  expect(cases.map((_, line) => !badLines.includes(line))).toEqual(
    cases.map(([, isSound]) => isSound),
  );
});
