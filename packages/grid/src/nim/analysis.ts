/**
 * Bouton's theorem: leave heaps whose exclusive or is 0. Misère is the same until the move that
 * leaves no heap above 1, which must leave an odd number of them.
 */
import {
  range,
  type AnalysedMove,
  type AnalysisRequest,
  type Decision,
  type MoveContext,
} from "@games/core";
import type { NimGame } from "./game.js";
import { moveName, positionOf, type NimPosition } from "./position.js";

export const MOST_HEAPS_SHOWN = 8;

function winningMoves({ heaps, misere }: NimPosition): string[] {
  const sum = heaps.reduce((xor, size) => xor ^ size, 0);
  const tall = heaps.filter((size) => size > 1).length;
  return heaps.flatMap((size, heap) => {
    const otherTall = size > 1 ? tall - 1 : tall;
    const wantedSum = misere && otherTall === 0 ? 1 : 0;
    const keep = sum ^ size ^ wantedSum;
    return keep < size ? [moveName(heap, size - keep)] : [];
  });
}

export function perfectMove(game: NimGame, { random }: MoveContext): Decision {
  const position = positionOf(game);
  const { heaps } = position;
  const winning = winningMoves(position);
  if (winning.length > 0) return { move: random.pick(winning), proven: { outcome: "win" } };
  // Every move loses. Take only one object, which gives the other player most chances to go wrong.
  const heap = random.pick(range(heaps.length).filter((each) => heaps[each] !== 0));
  return { move: moveName(heap, 1), proven: { outcome: "loss" } };
}

function whyItWins(position: NimPosition, move: string): string {
  const left = position.after(move)?.heaps.filter((size) => size > 0) ?? [];
  if (left.length === 0) return "It takes the last object.";
  if (position.misere && left.every((size) => size === 1)) {
    return "It leaves an odd number of single objects.";
  }
  if (left.length > MOST_HEAPS_SHOWN) {
    return "It leaves heaps whose sizes, combined by xor, make 0.";
  }
  return `It leaves a nim-sum of 0: ${left.join(" xor ")} = 0.`;
}

export function analyse(game: NimGame, request: AnalysisRequest): AnalysedMove[] {
  const position = positionOf(game);
  const winning = new Set(winningMoves(position));
  const best = perfectMove(game, request).move;
  const moves = request.onlyBest ? [best] : new Set([best, ...winning, ...position.moves]);
  return Array.from(moves, (move) =>
    winning.has(move)
      ? { move, proven: { outcome: "win" }, reason: whyItWins(position, move) }
      : { move, proven: { outcome: "loss" } },
  );
}
