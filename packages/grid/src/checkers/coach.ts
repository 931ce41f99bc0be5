/** Why a checkers move was bad: shots, and pieces that are lost. */
import type { Coach, Explanation, Mistake } from "@games/core";
import { describeHundredths } from "../search/hundredths.js";
import type { CheckersGame } from "./game.js";
import { positionOf } from "./position.js";

/** A lead of this many hundredths of a man wins about three games in four. */
const CLEAR_LEAD = 100;

/** A line up to its last capture, with how many pieces its first mover takes and gives. */
interface Exchange {
  readonly line: readonly string[];
  readonly taken: number;
  readonly given: number;
}

const capturesIn = (move: string): number => move.split("x").length - 1;
const pieces = (count: number): string => (count === 1 ? "a piece" : `${count} pieces`);

/** Undefined where the line ends while a capture is still due, so that its count would mislead. */
function exchangeIn(start: CheckersGame, moves: readonly string[]): Exchange | undefined {
  const game = start.clone();
  const line = moves.slice(0, moves.findLastIndex((move) => capturesIn(move) > 0) + 1);
  for (const move of line) game.executeMove(move);
  if (line.length > 0 && positionOf(game).options[0]?.captured) return undefined;
  const countBy = (parity: number): number =>
    line.reduce((sum, move, ply) => (ply % 2 === parity ? sum + capturesIn(move) : sum), 0);
  return { line, taken: countBy(0), given: countBy(1) };
}

function explain({
  game,
  played,
  better,
  missesWin,
  allowsWin,
}: Mistake<CheckersGame>): Explanation | undefined {
  const afterPlayed = exchangeIn(game, played.moves);
  const afterBetter = exchangeIn(game, better.moves);
  if (missesWin || allowsWin || !afterPlayed) return undefined;
  const lost = afterPlayed.given - afterPlayed.taken;
  const missed = afterBetter ? afterBetter.taken - afterBetter.given : 0;
  if (lost + missed < 1) return undefined;
  if (afterBetter && missed > lost) {
    const { line, taken, given } = afterBetter;
    const price = given > 0 ? ` for ${given}` : "";
    return { reason: `You had ${better.moves[0]}, which wins ${pieces(taken)}${price}.`, line };
  }
  const { line, taken, given } = afterPlayed;
  const replies = line.slice(1).join(" ");
  if (taken > 0) {
    return { reason: `It allows a shot: ${replies} takes ${pieces(given)} for ${taken}.`, line };
  }
  return {
    reason: `It loses ${pieces(given)} ${line.length === 2 ? "to" : "after"} ${replies}.`,
    line,
  };
}

export const COACH: Coach<CheckersGame> = {
  winningChance: (score) => 1 / (1 + 3 ** (-score / CLEAR_LEAD)),
  describeScore: describeHundredths,
  scoreKey: "A score is the mover's lead in men.",
  explain,
};
