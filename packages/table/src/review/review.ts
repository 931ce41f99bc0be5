import {
  Match,
  otherSeat,
  type CellRef,
  type LogEntry,
  type RankedMove,
  type Seat,
} from "@games/core";
import { quote } from "@games/core/text";
import { HUMAN, onlyHuman, programOf, usualOpponent } from "../players.js";
import { Playback } from "../playback.js";
import type { Analyst } from "../ports.js";
import { tellMove, tellResult } from "../present/commentary.js";
import { moveNumber } from "../present/move-list.js";
import { moveLabel, sceneOf } from "../present/scene.js";
import { faultSign, isAsGood, worthOf, type Worth } from "../present/worths.js";
import { ofSeat } from "../seats.js";
import { moverInfoOf, snapshotOf, type Snapshot } from "../snapshot.js";
import { flipSnapshot } from "../views.js";
import { Judging } from "./background-analysis.js";
import { graphValuesOf, remarkOn, summarise } from "./remarks.js";

/** One move of the reviewed game. */
export interface ReviewEntry extends LogEntry {
  /** "??", "?" or "". */
  readonly sign: string;
  /** From -1, where player 2 leads, to 1. Undefined where nothing is known. */
  readonly value: number | undefined;
}

/** A game on the board with its verdicts, to step through and to try other moves in. */
export class Review {
  showsWorths = true;
  isFlipped = false;
  readonly #saved: Match;
  readonly #log: readonly LogEntry[];
  readonly #playback: Playback;
  readonly #judging: Judging;
  /** The position after the moves that are being tried, which branch off at `ply`. */
  #trial: Match | undefined;
  /** The player is looking for the better move, so nothing may give it away. */
  #isQuiz = false;

  /** `onNews` is called as verdicts come in, with the error if the analyst fails. */
  constructor(match: Match, analyst: Analyst, onNews: (error?: unknown) => void) {
    this.#saved = match;
    this.#log = match.log();
    this.#playback = new Playback(match);
    this.#judging = new Judging(match, analyst, onNews);
  }

  /** How many of the game's own moves are on the board. */
  get ply(): number {
    return this.#playback.ply;
  }

  /** How many other moves have been tried since. */
  get triedCount(): number {
    return this.#position.moveCount - this.ply;
  }

  /** How many of the game's moves have their verdict. */
  get judgedCount(): number {
    return this.#judging.verdicts.length;
  }

  get entries(): ReviewEntry[] {
    const { view } = this.#playback;
    const values = graphValuesOf(this.#judging.verdicts);
    return this.#log.map((entry, ply) => {
      const verdict = entry.hidden ? undefined : this.#judging.verdicts[ply];
      const text = moveLabel(view, entry.text);
      return { ...entry, text, sign: faultSign(verdict), value: values[ply] };
    });
  }

  /** Of the moves that can be made now, the best first. Undefined while hidden or not yet found. */
  get worths(): Worth[] | undefined {
    if (!this.showsWorths || this.#isQuiz || this.#saved.definition.secrets) return undefined;
    return this.#ranking(this.#position.moveCount)?.map(worthOf);
  }

  /** In the scene, the cells of the move that was better than the last one, if that was a mistake. */
  betterCells(scene: Snapshot): readonly CellRef[] {
    const verdict = this.#trial || this.#isQuiz ? undefined : this.#judging.verdicts[this.ply - 1];
    if (!verdict?.fault || scene.hasSecrets) return [];
    const playback = this.#playback;
    playback.goTo(playback.ply - 1);
    const gesture = this.scene().turn?.gestures.find(({ move }) => move === verdict.before.move);
    playback.goTo(playback.ply + 1);
    return gesture?.covers ?? gesture?.path ?? [];
  }

  stop(): void {
    this.#judging.stop();
  }

  /** With a `turn` wherever a move can be tried. */
  scene(): Snapshot {
    const position = this.#position;
    const shown = this.#trial ? snapshotOf(position, undefined) : this.#playback.snapshot();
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
    if (this.#trial && last) return [this.#judgeTrial(scene, last), tellResult(scene) ?? ""];
    if (this.#isQuiz)
      return [`${this.#log[this.ply]?.text ?? ""} was a mistake here. Find a better move.`];
    const entry = this.#log[this.ply - 1];
    if (!entry || !last) {
      if (this.#log.length === 0)
        return ["Make moves for either side, and see what each is worth."];
      return [
        this.judgedCount < this.#log.length
          ? "The start."
          : summarise(scene, this.#judging.verdicts),
      ];
    }
    const verdict = this.#judging.verdicts[this.ply - 1];
    const isNumbered = scene.view.firstPly !== undefined;
    const number = isNumbered ? moveNumber(scene.view, this.ply - 1) : "";
    const told = `${number} ${tellMove(scene, last)}`;
    const remark = entry.hidden ? "" : remarkOn(scene.view, entry, verdict);
    return [`${told} ${tellResult(scene) ?? ""}`.trim(), remark];
  }

  /** Leaves any moves that were tried. */
  goTo(ply: number): void {
    this.#trial = undefined;
    this.#isQuiz = false;
    this.#playback.goTo(ply);
  }

  /** Takes back a tried move, or else one of the game's. */
  stepBack(): void {
    if (!this.#trial) this.goTo(this.ply - 1);
    else if (this.triedCount > 1) this.#trial.undo();
    else this.#trial = undefined;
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

  /** Goes back to before the mistake on the board, or else the nearest one. False if there is none. */
  tryAgain(): boolean {
    const isOnMistake = this.#judging.verdicts[this.ply - 1]?.fault !== undefined;
    if (!isOnMistake && !this.goToMistake("next") && !this.goToMistake("previous")) return false;
    this.goTo(this.ply - 1);
    this.#isQuiz = !this.#saved.definition.secrets;
    // It is found while the player thinks.
    if (this.#isQuiz) this.#ranking(this.ply);
    return true;
  }

  /** Takes a move as people type it, and returns why not if it is refused. */
  tryMove(text: string): string | undefined {
    const { definition, record } = this.#position;
    if (definition.secrets)
      return "Other moves cannot be tried in a game with secrets: play on instead.";
    const trial = this.#trial ?? Match.resume(definition, { ...record, ending: undefined });
    const parsed = trial.parse(text);
    if ("reason" in parsed) return `Cannot play ${quote(text)}: ${parsed.reason}.`;
    for (const move of parsed.moves) trial.play(move);
    this.#trial = trial;
    return undefined;
  }

  /** A new game from the position on the board. It counts as assisted. Or else the words for why not. */
  playOn(): Match | string {
    const { definition, record, game } = this.#position;
    if (game.gameOver()) return "The game is over here. Step back to play on from an earlier move.";
    const showsSecrets = definition.secrets && !this.#saved.outcome && !onlyHuman(record);
    if (showsSecrets) return "This game is not over, and that would show a player's secrets.";
    const you = onlyHuman(record) ?? game.currentPlayer();
    const former = ofSeat(record.players, otherSeat(you));
    const opponent = former === HUMAN || programOf(former) ? usualOpponent(definition) : former;
    const playerIn = (seat: Seat): string => (seat === you ? HUMAN : opponent);
    const { format, options, seed, moves } = record;
    const players = [playerIn(1), playerIn(2)] as const;
    return Match.resume(definition, {
      format,
      game: record.game,
      options,
      players,
      seed,
      assisted: true,
      moves,
    });
  }

  get #position(): Match {
    return this.#trial ?? this.#playback.position;
  }

  #ranking(moveCount: number): readonly RankedMove[] | undefined {
    const { record } = this.#position;
    return this.#judging.rankingOf({ ...record, moves: record.moves.slice(0, moveCount) });
  }

  #judgeTrial({ view }: Snapshot, last: LogEntry): string {
    const { record, moveCount } = this.#position;
    const ranking = this.#ranking(moveCount - 1);
    const tried = ranking?.find(({ move }) => move === record.moves.at(-1));
    const best = ranking?.[0];
    if (!tried || !best) return `Judging ${last.text}...`;
    const told = `${last.text} ${worthOf(tried).words}`;
    if (isAsGood(tried, best))
      return `${this.#isQuiz ? "Yes! " : ""}${told}, and nothing is better.`;
    if (this.#isQuiz) return `${told}. There is a better move: step back and try again.`;
    return `${told}. Better is ${moveLabel(view, best.text)}, which ${worthOf(best).words}.`;
  }

  /** In a game of chance, the mover's odds go on the grid that they shoot at. */
  #withOdds({ view }: Snapshot): Snapshot["view"] {
    const position = this.#position;
    const best = this.#judging.verdicts[this.ply]?.before;
    if (!this.showsWorths || !best) return view;
    const overlay = position.definition.odds?.overlay(position.observe(), best.move);
    if (!overlay) return view;
    const { owner } = position.view(best.seat).grids[overlay.replaces] ?? {};
    const grids = view.grids.map((grid) =>
      grid.owner === owner ? { ...grid, ...overlay.grid } : grid,
    );
    return { ...view, grids };
  }
}
