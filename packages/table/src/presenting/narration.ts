/** A game's moves, turns and results in words, for screens and for plain lines alike. */
import { itemAt, type LogEntry, type Match, type Seat } from "@games/core";
import { visible } from "@games/core/text";
import { isMove, type Action } from "../playing/actions.js";
import { labelOf, personalise, subjectOf, type Named } from "../playing/names.js";
import { nameOf } from "../playing/players.js";
import { ofSeat, SEATS, type Pair } from "../playing/seats.js";
import type { MoverInfo, Snapshot } from "../playing/snapshot.js";
import { asSentence, outcomeSuffix } from "../text.js";
import { formatTime } from "./format-time.js";
import { moveNumber } from "./move-list.js";

/**
 * A screen says "You played e4". Plain lines say "Player 1 plays e4", which a script can rely on.
 */
export type Voice = "screen" | "plain";

const MOVES_LISTED = 200;

/** Who made a move. A hidden move never gets "You", because "You places a ship" is wrong. */
export function moverLabel(named: Named, { seat, hidden }: LogEntry): string {
  return labelOf(hidden ? { ...named, you: undefined } : named, seat);
}

/** "You played B7: miss.", or in the plain voice "Player 2 (medium) plays B7: miss." */
export function tellMove(
  game: Named & Partial<Pick<Snapshot, "view">>,
  entry: LogEntry,
  voice: Voice = "screen",
): string {
  const { seat, text, hidden, outcome } = entry;
  const result = outcomeSuffix(outcome);
  if (voice === "plain") {
    return `${nameOf(game, seat)} ${hidden ? text : `plays ${text}`}${result}.`;
  }
  if (hidden) return `${moverLabel(game, entry)} ${text}${result}.`;
  if (entry.isOutcomeOfTurn) return `${subjectOf(game, seat)}${result}.`;
  return `${subjectOf(game, seat)} ${game.view?.cards ? "took" : "played"} ${text}${result}.`;
}

/** The log cut into turns. A turn may be several moves, as in a volley or a run of hits. */
function turnsOf(log: readonly LogEntry[]): LogEntry[][] {
  const turns: LogEntry[][] = [];
  for (const entry of log) {
    const turn = turns.at(-1);
    if (turn && itemAt(turn, 0).seat === entry.seat) turn.push(entry);
    else turns.push([entry]);
  }
  return turns;
}

/** Describes each move of a turn that had an outcome. If none had one, describes the last move. */
function tellWholeTurn(snapshot: Snapshot, turn: readonly LogEntry[]): string {
  const withOutcomes = turn.filter(({ outcome }) => outcome !== undefined);
  const told = withOutcomes.length > 0 ? withOutcomes : turn.slice(-1);
  const first = tellMove(snapshot, itemAt(told, 0));
  const rest = told.slice(1).map(({ text, outcome = "" }) => `${text}: ${outcome}.`);
  return [first, ...rest].join(" ");
}

/** A line for each of the last two turns. A finished turn of only secret moves is left out. */
export function tellLastTurns(snapshot: Snapshot): string[] {
  const turns = turnsOf(snapshot.log);
  const isNews = (turn: readonly LogEntry[]): boolean => {
    const goesOn = turn === turns.at(-1) && itemAt(turn, 0).seat === snapshot.mover;
    return goesOn || turn.some(({ isSecret, outcome }) => !isSecret || outcome !== undefined);
  };
  return turns
    .slice(-2)
    .filter(isNews)
    .map((turn) => tellWholeTurn(snapshot, turn));
}

/** The moves so far, a line each. */
export function listHistory(snapshot: Snapshot, voice: Voice = "screen"): string[] {
  const lines = snapshot.log.map(
    (entry, ply) => `${moveNumber(snapshot.view, ply)} ${tellMove(snapshot, entry, voice)}`,
  );
  return lines.length > 0 ? lines : ["No moves yet."];
}

/** "You win! Checkmate." Undefined while the game goes on. */
export function tellResult(snapshot: Snapshot): string | undefined {
  const { outcome, view, you } = snapshot;
  if (!outcome) return undefined;
  const cause = asSentence(personalise(snapshot, view.status));
  if (outcome.by === "agreement") return cause;
  if (outcome.winner === 0) return `A draw. ${cause}`;
  if (outcome.winner === you) return `You win! ${cause}`;
  return `${labelOf(snapshot, outcome.winner)} wins${you ? "." : "!"} ${cause}`;
}

/**
 * What to call an action that is being sent. Undefined for one such as an offer, which does not end
 * the turn.
 */
export function nameOfSent(action: Action): string | undefined {
  if (isMove(action)) return "Your move";
  return action.type === "resign" ? "Your resignation" : undefined;
}

/** "Your turn, red to move", or who is being waited for. */
export function tellTurn(snapshot: Snapshot): string {
  const { mover = 1, you, turn, view, sending } = snapshot;
  const label = labelOf(snapshot, mover);
  const sent = sending && nameOfSent(sending);
  if (sent) return `${sent} is on its way...`;
  if (!turn) return `${label} is thinking...`;
  return `${mover === you ? "Your turn" : label}, ${view.status}`;
}

/** The games won at this table, once there are any: "Games 2 - 1, 1 drawn". */
export function tellScore({ score }: Snapshot, [left, right]: Pair<Seat>): string | undefined {
  if (!score || score.every((games) => games === 0)) return undefined;
  const [draws] = score;
  const wins = `Games ${score[left]} - ${score[right]}`;
  return draws > 0 ? `${wins}, ${draws} drawn` : wins;
}

/** The game's rules, and then the rules that the chosen options have set. */
export function describeRules({ rules, view }: Snapshot): string[] {
  return view.rulesInForce ? [rules, `In this game: ${view.rulesInForce.join(" ")}`] : [rules];
}

/** How to move, as a sentence. */
export function describeHelp({ help }: MoverInfo): string {
  return `To move, ${help}.`;
}

/** The legal moves on one line. A very long list is cut short. */
export function listLegalMoves({ typedMoves }: MoverInfo): string {
  const shown = typedMoves.slice(0, MOVES_LISTED);
  const list = shown.join(" ") || "none";
  const more = typedMoves.length - shown.length;
  return more > 0 ? `Legal moves: ${list} and ${more} more` : `Legal moves: ${list}`;
}

/** Why a finished game ended, as a sentence. */
export function describeEnding({ view }: Snapshot): string {
  return asSentence(view.status);
}

/** How a match ended if it was not by the rules, with the cause of a forfeit. */
export function describeEarlyEnding(match: Match): string | undefined {
  const { outcome } = match;
  if (!outcome || outcome.by === "rules") return undefined;
  const reason = match.record.ending?.reason;
  const { status } = match.view();
  return asSentence(reason === undefined ? status : `${status}: ${visible(reason)}`);
}

/** Both clocks on one line, in a game that has them. */
export function describeClocks(snapshot: Snapshot): string | undefined {
  const { clocks } = snapshot;
  if (!clocks) return undefined;
  const times = SEATS.map(
    (seat) => `${nameOf(snapshot, seat)} ${formatTime(ofSeat(clocks.leftMs, seat))}`,
  );
  return `Time left: ${times.join(", ")}.`;
}
