import { existsSync } from "node:fs";
import {
  analyse as analyseMatch,
  describeResult,
  drawView,
  itemAt,
  Match,
  type ChosenOptions,
  type RankedMove,
} from "@games/core";
import { percent, quote, splitWords } from "@games/core/text";
import { describeProof } from "@games/table";
import { loadGame, namesGame } from "../catalog.js";
import { say, write } from "../io/output.js";
import { openNamedOrLast, type FileFlags } from "../saves/open.js";

export interface AnalyseFlags extends FileFlags {
  readonly moves?: string;
  readonly seed?: number;
  readonly json?: true;
}

const MOVES_SHOWN = 60;
/** As in `1. e4 e5 2.Nf3`. */
const MOVE_NUMBER = /^\d+\.+/;

/** Starts a new game if `name` is a game. Anything else is opened as a saved game. */
async function open(
  name: string | undefined,
  flags: AnalyseFlags,
  choices: ChosenOptions,
): Promise<Match> {
  if (name !== undefined && namesGame(name)) {
    return Match.start(await loadGame(name), { seed: flags.seed ?? 0, choices });
  }
  // For a mistyped game this throws with the nearest name, which helps more than "no such file".
  if (name !== undefined && /^[a-z-]+$/.test(name) && !existsSync(name)) await loadGame(name);
  const { match } = await openNamedOrLast(name, flags);
  // After a resignation there is still a position to look at.
  return Match.resume(match.definition, { ...match.record, ending: undefined });
}

function playTyped(match: Match, moves: string): void {
  const texts = splitWords(moves).map((word) => word.replace(MOVE_NUMBER, ""));
  texts.filter(Boolean).forEach((text, at) => {
    const parsed = match.parse(text);
    if ("reason" in parsed) throw new Error(`move ${at + 1} (${quote(text)}): ${parsed.reason}`);
    for (const move of parsed.moves) match.play(move);
  });
}

const isJudged = ({ proven, chance, score, estimate }: RankedMove): boolean =>
  [proven, chance, score, estimate].some((verdict) => verdict !== undefined);

function verdictOn(move: RankedMove): string {
  if (move.proven) return describeProof(move.proven);
  if (move.chance !== undefined) return `${percent(move.chance)} chance`;
  return isJudged(move) ? "not proven" : "not judged";
}

function formatScore({ score }: RankedMove): string {
  if (score === undefined) return "";
  return score > 0 ? `+${score}` : `${score}`;
}

function showMoves(moves: readonly RankedMove[]): void {
  // If the list must be cut, leave out the moves that have no score, so that the others are shown.
  const judged = moves.filter(isJudged);
  const toShow = moves.length > MOVES_SHOWN && judged.length > 0 ? judged : moves;
  const shown = toShow.slice(0, MOVES_SHOWN);
  const scores = shown.map(formatScore);
  const widthOf = (texts: readonly string[]): number =>
    Math.max(...texts.map((text) => text.length));
  const textWidth = widthOf(shown.map(({ text }) => text));
  const scoreWidth = widthOf(scores);
  shown.forEach((move, at) => {
    const reason = at === 0 ? move.reason : undefined;
    const cells = [
      move.text.padEnd(textWidth),
      itemAt(scores, at).padStart(scoreWidth),
      verdictOn(move),
      reason,
    ];
    say(cells.filter(Boolean).join("  "));
  });
  if (moves.length > shown.length) {
    say(`and ${moves.length - shown.length} more; --json has them all`);
  }
}

export async function analyse(
  name: string | undefined,
  flags: AnalyseFlags,
  choices: ChosenOptions,
): Promise<void> {
  const match = await open(name, flags, choices);
  playTyped(match, flags.moves ?? "");
  // The analysis blocks this thread, so a signal handler could not run. With no handler, Ctrl-C
  // ends the program at once.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) {
    process.removeAllListeners(signal);
  }
  const moves = analyseMatch(match);
  if (flags.json) {
    const listed = moves.map(({ text, proven, score, chance }) => ({
      text,
      proven,
      score,
      chance,
    }));
    say(JSON.stringify({ moves: listed }));
    return;
  }
  const view = match.view();
  const { outcome, mover } = match;
  write(drawView(view, process.stdout.columns));
  if (outcome) say(describeResult(outcome));
  else say(`Player ${mover ?? 1}, ${view.status}. The best move is first:`);
  if (moves.length > 0) showMoves(moves);
}
