/** Why a move was bad in a game of so many in a row: threats, and blocks. */
import { otherSeat, type Coach, type Explanation, type Mistake, type Seat } from "@games/core";
import { boardOf, type LineGame } from "./line-game.js";
import { slotName } from "./presentation.js";
import { winningSlots } from "./threats.js";

/** "column 5" or "c3". */
function placeOf(game: LineGame, slot: number | undefined): string {
  const { shape } = boardOf(game);
  const name = slotName(shape, slot ?? 0);
  return shape.drops ? `column ${name}` : name;
}

const slotOf = (game: LineGame, move = ""): number | undefined =>
  boardOf(game).shape.meanings.get(move)?.slot;

/**
 * Names the two places where a player threatens to win after these moves. Undefined if there are
 * fewer than two, or if the other player can win first.
 */
function doubleThreat(game: LineGame, moves: readonly string[], seat: Seat): string | undefined {
  const later = game.clone();
  for (const move of moves) later.executeMove(move);
  const board = boardOf(later);
  if (board.over || winningSlots(board, otherSeat(seat)).length > 0) return undefined;
  const [first, second] = winningSlots(board, seat).sort((a, b) => a - b);
  return second === undefined ? undefined : `${placeOf(game, first)} and ${placeOf(game, second)}`;
}

function explainQuickLoss({ game, played }: Mistake<LineGame>): string {
  const [move, reply] = played.moves;
  const threats = winningSlots(boardOf(game), otherSeat(game.currentPlayer()));
  const win = slotOf(game, reply);
  if (threats.length > 0 && !threats.includes(slotOf(game, move) ?? -1)) {
    return `You had to block ${placeOf(game, threats[0])}.`;
  }
  return `It lets the other side win on top of it, in ${placeOf(game, win)}.`;
}

function explain(mistake: Mistake<LineGame>): Explanation | undefined {
  const { game, played, better, missesWin, allowsWin } = mistake;
  const mover = game.currentPlayer();
  const best = placeOf(game, slotOf(game, better.moves[0]));
  if (missesWin) return { reason: `You had ${best}, which wins at once.`, line: better.moves };
  if (allowsWin) return { reason: explainQuickLoss(mistake), line: played.moves };

  const [move, reply] = played.moves;
  const allowed =
    reply === undefined ? undefined : doubleThreat(game, [move, reply], otherSeat(mover));
  if (allowed !== undefined) {
    const answer = placeOf(game, slotOf(game, reply));
    return { reason: `It allows ${answer}, which threatens both ${allowed}.`, line: played.moves };
  }
  const missed = doubleThreat(game, [better.moves[0]], mover);
  if (missed === undefined) return undefined;
  return { reason: `You had ${best}, which threatens both ${missed}.`, line: better.moves };
}

export const LINE_COACH: Coach<LineGame> = { explain };
