import { createRandom, judgeMove, Match, playMoves } from "@games/core";
import { expect, test } from "vitest";
import { monstersDuel } from "../index.js";

/** Whether the seat wins against every answer, by trying them all. */
function wins(game, seat) {
  if (game.gameOver()) return game.determineWinner() === seat;
  const winsAfter = (move) => wins(playMoves(game.clone(), [move]), seat);
  const moves = game.legalMoves();
  return game.currentPlayer() === seat ? moves.some(winsAfter) : moves.every(winsAfter);
}

/** The marked picks of seeded random drafts. The first picks are left out: they are slow to check. */
function mistakes() {
  const found = [];
  for (let seed = 0; seed < 30; seed++) {
    const random = createRandom(seed);
    const match = Match.start(monstersDuel, { seed });
    while (match.mover) {
      const move = random.pick(match.game.legalMoves());
      const verdict = match.moveCount >= 4 ? judgeMove(match, move) : undefined;
      if (verdict?.grade) found.push({ ...verdict, move, game: match.game.clone() });
      match.play(move);
    }
  }
  return found;
}

test("the pick that a reason names wins, and who strikes first is as it says", () => {
  const found = mistakes().filter(({ reason }) => reason.startsWith("You had the"));
  const strikes = found.filter(({ reason }) => reason.includes("strike first"));
  expect(strikes.length).toBeGreaterThan(3);
  for (const { game, before, move, reason } of found) {
    const named = /^You had the (\w+)/.exec(reason)[1];
    expect(monstersDuel.notation.parse(game, named).moves).toEqual([before.move]);
    expect(wins(playMoves(game.clone(), [before.move]), before.seat), reason).toBe(true);
    expect(wins(playMoves(game.clone(), [move]), before.seat), reason).toBe(false);
  }
  for (const { game, before, line, reason } of strikes) {
    const { attacker } = playMoves(game.clone(), line).fight();
    expect(attacker.username, reason).toBe(`Player ${3 - before.seat}`);
  }
});
