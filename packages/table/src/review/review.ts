import {
  itemAt,
  Match,
  type Gesture,
  type LogEntry,
  type RankedMove,
  type ReviewedMove,
} from "@games/core";
import { quote } from "@games/core/text";
import { onlyHuman } from "../playing/players.js";
import type { Analyst } from "../playing/ports.js";
import { moverInfoOf, snapshotOf, type Snapshot } from "../playing/snapshot.js";
import { moveNumber } from "../presenting/move-list.js";
import { isAsGood, moveScoreOf, type MoveScore } from "../presenting/move-scores.js";
import { tellMove, tellResult } from "../presenting/narration.js";
import { moveLabel, sceneOf } from "../presenting/scene.js";
import { flipSnapshot } from "../presenting/views.js";
import { BackgroundAnalysis } from "./background-analysis.js";
import { playOnFrom } from "./play-on.js";
import { Playback } from "./playback.js";
import { graphValuesOf, reasonFor, remarkOn, signOf } from "./remarks.js";
import { ShownLine } from "./shown-line.js";
import { summarise, tellOpening } from "./summary.js";

/** One move of the reviewed game. */
export interface ReviewEntry extends LogEntry {
  /** "?!" for an inaccuracy, "?" for a mistake, "??" for a blunder, and otherwise "". */
  readonly sign: string;
  /**
   * Who leads after it, from -1 for player 2 to 1 for player 1. Undefined where nothing is known.
   */
  readonly value: number | undefined;
}

/** A game on the board with its verdicts, to step through and to try other moves in. */
export class Review {
  /** Whether each move's score, or the odds in a game of chance, are shown. */
  showsMoveScores = true;
  /** Whether the board is turned round. */
  isFlipped = false;
  readonly #saved: Match;
  readonly #log: readonly LogEntry[];
  readonly #playback: Playback;
  readonly #analysis: BackgroundAnalysis;
  /** The position after the moves that are being tried, which branch off at `ply`. */
  #variation: Match | undefined;
  /** The line that shows the mistake on the board, while it is being stepped through. */
  #line: ShownLine | undefined;
  /** True while the player is asked to find the better move. Nothing may show that move then. */
  #isQuiz = false;

  /** `onUpdate` is called as verdicts come in, with the error if the analyst fails. */
  constructor(match: Match, analyst: Analyst, onUpdate: (error?: unknown) => void) {
    this.#saved = match;
    this.#log = match.log();
    this.#playback = new Playback(match);
    this.#analysis = new BackgroundAnalysis(match, analyst, onUpdate);
  }

  /** How many of the game's own moves are on the board. */
  get ply(): number {
    return this.#playback.ply;
  }

  /** Whether the board shows moves that are not the game's: tried moves, or a mistake's line. */
  get isAside(): boolean {
    return this.#variation !== undefined || this.#line !== undefined;
  }

  /** Whether the move on the board is a mistake with a line to show. */
  get hasLine(): boolean {
    const line = this.#lastVerdict?.line ?? [];
    return !this.isAside && !this.#isQuiz && line.length > 0;
  }

  /** Whether a mistake's line is on the board. */
  get isShowingLine(): boolean {
    return this.#line !== undefined;
  }

  /** A sentence on what the scores mean, where the game has its own. */
  get scoreKey(): string | undefined {
    return this.#saved.definition.coach?.scoreKey;
  }

  /** How many of the game's moves have their verdict. */
  get judgedCount(): number {
    return this.#analysis.verdicts.length;
  }

  /** All of the game's moves, with the verdicts that have come in. */
  get entries(): ReviewEntry[] {
    const { view } = this.#playback;
    const values = graphValuesOf(this.#analysis.verdicts);
    return this.#log.map((entry, ply) => {
      const verdict = entry.hidden ? undefined : this.#analysis.verdicts[ply];
      const text = moveLabel(view, entry.text);
      return { ...entry, text, sign: signOf(verdict), value: values[ply] };
    });
  }

  /**
   * The score of each move that can be made now, the best first. Undefined while they are hidden
   * or not yet found.
   */
  get moveScores(): MoveScore[] | undefined {
    const { definition } = this.#saved;
    if (!this.showsMoveScores || this.#isQuiz || this.#line || definition.secrets) return undefined;
    return this.#ranking(this.#position.moveCount)?.map((move) => moveScoreOf(definition, move));
  }

  /** In the scene, the move that was better than the last one, if that was a mistake. */
  betterMove(scene: Snapshot): Gesture | undefined {
    if (this.isAside || this.#isQuiz || scene.hasSecrets) return undefined;
    const verdict = this.#lastVerdict;
    if (!verdict?.grade) return undefined;
    // The better move's cells are known only in the position before the mistake.
    const playback = this.#playback;
    playback.goTo(playback.ply - 1);
    const gesture = this.scene().turn?.gestures.find(({ move }) => move === verdict.before.move);
    playback.goTo(playback.ply + 1);
    return gesture;
  }

  /** Call it on leaving the review, so that the analyst's failures are no longer reported. */
  stop(): void {
    this.#analysis.stop();
  }

  /** What to draw now. It has a `turn` wherever a move can be tried. */
  scene(): Snapshot {
    const position = this.#position;
    const shown = this.isAside ? snapshotOf(position, undefined) : this.#playback.snapshot();
    // Trying a shot would give away where the ships are.
    const canTry = !position.definition.secrets && !position.game.gameOver();
    const scene = sceneOf({
      ...shown,
      view: this.#withOdds(shown),
      you: onlyHuman(shown),
      turn: canTry ? moverInfoOf(position, "human") : undefined,
    });
    return this.isFlipped ? flipSnapshot(scene) : scene;
  }

  /** What to say under the board, a line each. */
  caption(scene: Snapshot): string[] {
    const last = scene.log.at(-1);
    const result = tellResult(scene) ?? "";
    const verdict = this.#lastVerdict;
    if (this.#line && verdict) return [this.#line.caption, reasonFor(scene, verdict)];
    if (this.#variation && last) return [this.#remarkOnVariation(scene, last), result];
    if (this.#isQuiz) {
      const mistake = itemAt(this.#log, this.ply);
      return [`${mistake.text} was a mistake here. Find a better move.`];
    }
    if (this.ply === 0 || !last) return this.#openingCaption(scene);
    const entry = itemAt(this.#log, this.ply - 1);
    const isNumbered = scene.view.firstPly !== undefined;
    const number = isNumbered ? moveNumber(scene.view, this.ply - 1) : "";
    const standing = result === "" && verdict?.score ? `(${verdict.score})` : result;
    const told = `${number} ${tellMove(scene, last)} ${standing}`.trim();
    const remark = entry.hidden ? "" : remarkOn(scene, scene.view, entry, verdict);
    return [told, remark];
  }

  /** Shows the game after this many moves, and drops any that were tried. */
  goTo(ply: number): void {
    this.#variation = undefined;
    this.#line = undefined;
    this.#isQuiz = false;
    this.#playback.goTo(ply);
  }

  /**
   * Shows the next move of a mistake's line, or else of the game. At the end of a line, it goes
   * back to the mistake.
   */
  stepForward(): void {
    if (!this.#line) this.goTo(this.ply + 1);
    else if (!this.#line.stepForward()) this.#line = undefined;
  }

  /** Takes back a tried move, a move of a mistake's line, or else one of the game's. */
  stepBack(): void {
    if (this.#line) {
      if (!this.#line.stepBack()) this.#line = undefined;
    } else if (this.#variation) {
      this.#variation.undo();
      if (this.#variation.moveCount <= this.ply) this.#variation = undefined;
    } else {
      this.goTo(this.ply - 1);
    }
  }

  /**
   * Starts to show the line of the mistake that is on the board. False if there is no such line.
   */
  showLine(): boolean {
    const moves = this.#lastVerdict?.line;
    if (!this.hasLine || !moves) return false;
    const playback = this.#playback;
    const played = playback.position.record.moves.at(-1);
    playback.goTo(playback.ply - 1);
    this.#line = new ShownLine(playback.position, moves);
    playback.goTo(playback.ply + 1);
    // The mistake itself is on the board already, so the reply to it comes first.
    if (moves[0] === played) this.#line.stepForward();
    return true;
  }

  /** Goes to just after the next or the previous mistake. False if there is none. */
  goToMistake(direction: "next" | "previous"): boolean {
    const plies = this.entries.flatMap(({ sign }, at) => (sign ? [at + 1] : []));
    const target =
      direction === "next"
        ? plies.find((ply) => ply > this.ply)
        : plies.findLast((ply) => ply < this.ply);
    if (target !== undefined) this.goTo(target);
    return target !== undefined;
  }

  /**
   * Goes back to before the mistake on the board, or else the nearest one. False if there is none.
   */
  tryAgain(): boolean {
    const isOnMistake = this.#lastVerdict?.grade !== undefined;
    if (!isOnMistake) {
      const wasFound = this.goToMistake("next") || this.goToMistake("previous");
      if (!wasFound) return false;
    }
    this.goTo(this.ply - 1);
    this.#isQuiz = !this.#saved.definition.secrets;
    // Asking now lets the analyst rank the moves while the player thinks.
    if (this.#isQuiz) this.#ranking(this.ply);
    return true;
  }

  /** Takes a move as people type it, and returns why not if it is refused. */
  tryMove(text: string): string | undefined {
    const { definition, record } = this.#position;
    if (definition.secrets) {
      return "Other moves cannot be tried in a game with secrets.";
    }
    const variation = this.#variation ?? Match.resume(definition, { ...record, ending: undefined });
    const parsed = variation.parse(text);
    if ("reason" in parsed) return `Cannot play ${quote(text)}: ${parsed.reason}.`;
    for (const move of parsed.moves) variation.play(move);
    this.#variation = variation;
    this.#line = undefined;
    return undefined;
  }

  /**
   * A new game from the position on the board, or from just before it if the last move was a
   * mistake. It counts as assisted. If no game can start there, it returns a sentence that says
   * why.
   */
  playOn(): Match | string {
    const isOnMistake = !this.isAside && !this.#isQuiz && this.#lastVerdict?.grade !== undefined;
    const { record } = this.#position;
    const moves = isOnMistake ? record.moves.slice(0, -1) : record.moves;
    return playOnFrom(this.#saved, moves);
  }

  get #position(): Match {
    return this.#line?.position ?? this.#variation ?? this.#playback.position;
  }

  /** The verdict on the last of the game's own moves that is on the board, if it has come in. */
  get #lastVerdict(): ReviewedMove | undefined {
    return this.#analysis.verdicts[this.ply - 1];
  }

  #openingCaption(scene: Snapshot): string[] {
    if (this.#log.length === 0) return ["Make moves for either side, and see the score of each."];
    const isJudged = this.judgedCount === this.#log.length;
    const [first = "", ...others] = isJudged
      ? summarise(scene, this.#saved, this.#analysis.verdicts)
      : ["The moves are being judged...", ...tellOpening(this.#saved)];
    return [first, others.join(" ")];
  }

  #ranking(moveCount: number): readonly RankedMove[] | undefined {
    const { record } = this.#position;
    return this.#analysis.rankingOf({ ...record, moves: record.moves.slice(0, moveCount) });
  }

  #remarkOnVariation({ view }: Snapshot, last: LogEntry): string {
    const { definition, record, moveCount } = this.#position;
    const ranking = this.#ranking(moveCount - 1);
    const tried = ranking?.find(({ move }) => move === record.moves.at(-1));
    const best = ranking?.[0];
    if (!tried || !best) return `Judging ${last.text}...`;
    const told = `${last.text} ${moveScoreOf(definition, tried).words}`;
    if (isAsGood(definition, tried, best)) {
      const praise = this.#isQuiz ? "Yes! " : "";
      return `${praise}${told}, and nothing is better.`;
    }
    if (this.#isQuiz) return `${told}. There is a better move: step back and try again.`;
    return `${told}. Better is ${moveLabel(view, best.text)}, which ${moveScoreOf(definition, best).words}.`;
  }

  /** In a game of chance, the mover's odds go on the grid that they shoot at. */
  #withOdds({ view }: Snapshot): Snapshot["view"] {
    const position = this.#position;
    const best = this.#analysis.verdicts[this.ply]?.before;
    if (!this.showsMoveScores || !best) return view;
    const overlay = position.definition.odds?.overlay(position.observe(), best.move);
    if (!overlay) return view;
    // The review may show the grids in another order than the mover saw them.
    const owner = position.view(best.seat).grids[overlay.replaces]?.owner;
    const grids = view.grids.map((grid) =>
      grid.owner === owner ? { ...grid, ...overlay.grid } : grid,
    );
    return { ...view, grids };
  }
}
