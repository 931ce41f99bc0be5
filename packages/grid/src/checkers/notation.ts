import type { ParsedMove } from "@games/core";
import type { CheckersGame } from "./game.js";

/** Any separator will do, and a jump may be given by its two ends where that leaves no doubt. */
export function parseMove(game: CheckersGame, text: string): ParsedMove {
  if (!/^\d+([\sx,-]+\d+)+$/i.test(text)) return { moves: [text] };
  const squares = text.split(/\D+/).map(Number).join();
  const paths = game.legalMoves().map((move) => ({ move, path: move.split(/\D/) }));
  const whole = paths.find(({ path }) => path.join() === squares);
  const byEnds = paths
    .filter(({ path }) => [path[0], path.at(-1)].join() === squares)
    .map(({ move }) => move);
  if (!whole && byEnds.length > 1) return { reason: `that could be ${byEnds.join(" or ")}` };
  const captures = paths[0]?.move.includes("x") ?? false;
  return { moves: [whole?.move ?? byEnds[0] ?? squares.replaceAll(",", captures ? "x" : "-")] };
}
