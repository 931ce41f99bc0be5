import { itemAt, Match, type GameRecord, type Gesture } from "@games/core";
import { quote } from "@games/core/text";
import { BUILT_IN_GAMES, type Catalog } from "../catalog.js";
import { movesKey } from "../files/saved-state.js";
import { HUMAN, onlyHuman } from "../playing/players.js";
import type { Time } from "../playing/ports.js";
import { swapped } from "../playing/seats.js";
import { moverInfoOf, snapshotOf, type Snapshot } from "../playing/snapshot.js";
import { fullMoveLabel, sceneOf } from "../presenting/scene.js";
import { correct, praise, tellBest } from "./answers.js";
import { Progress, type ProgressStore, type Puzzle } from "./progress.js";
import { newPuzzles, type Tutor } from "./puzzles.js";

/** A missed puzzle comes back after so many others. */
const PUZZLES_BETWEEN = 2;
/**
 * The names to show: none for the person who solves the puzzle, and "Opponent" for the other side.
 */
const NAMES = ["", "Opponent"] as const;

/** What an app supplies to a practice. */
export interface PracticePorts {
  /** Finds the mistakes, and judges the answers. */
  readonly tutor: Tutor;
  /** Keeps which puzzles were solved. */
  readonly store: ProgressStore;
  /** Gives today's date, which decides when a solved puzzle is asked again. */
  readonly time: Pick<Time, "today">;
  /** The games to set puzzles in. The built-in ones by default. */
  readonly catalog?: Catalog | undefined;
}

/** What a practice is doing. It is `over` when there is no puzzle left to set. */
export type PracticeStage = "looking" | "asking" | "judging" | "solved" | "missed" | "over";

interface Posed {
  readonly puzzle: Puzzle;
  readonly match: Match;
}

/** Sets one puzzle after another, and judges the answers. Any screen can show it. */
export class Practice {
  /** It starts with `looking`, until `next` has found a puzzle. */
  stage: PracticeStage = "looking";
  readonly #ports: PracticePorts;
  readonly #catalog: Catalog;
  readonly #progress: Progress;
  readonly #tried: Set<string>;
  readonly #fresh: AsyncGenerator<Puzzle>;
  /** The puzzles that come next. Where an item is `undefined`, a new puzzle is found. */
  readonly #queue: (Puzzle | undefined)[];
  readonly #tally = { solved: 0, answered: 0 };
  #posed: Posed | undefined;
  /** The right answer that was given, or else the best move. */
  #shownMove: string | undefined;
  #remarks: string[] = [];

  /** `saved` has the player's games, the latest first. With `game`, only that game is practised. */
  constructor(saved: readonly GameRecord[], ports: PracticePorts, game?: string) {
    this.#ports = ports;
    this.#catalog = ports.catalog ?? BUILT_IN_GAMES;
    this.#progress = new Progress(ports.store);
    this.#tried = this.#progress.keys;
    const source = { tutor: ports.tutor, catalog: this.#catalog, tried: this.#tried };
    this.#fresh = newPuzzles(saved, game, source);
    const due = this.#progress.due(ports.time.today());
    const wanted = game === undefined ? this.#catalog.ids : [game];
    this.#queue = due.filter(({ record }) => wanted.includes(record.game));
  }

  /** "Solved 3 of 4", once a puzzle has been answered. */
  get score(): string | undefined {
    const { solved, answered } = this.#tally;
    return answered === 0 ? undefined : `Solved ${solved} of ${answered}`;
  }

  /** Whether the puzzle on the board is solved or missed, so that `next` may follow. */
  get isAnswered(): boolean {
    return this.stage === "solved" || this.stage === "missed";
  }

  /** Sets the next puzzle. The last one stays on the board until it is found. */
  async next(): Promise<void> {
    this.stage = "looking";
    const puzzle = this.#queue.shift() ?? (await this.#nextFresh()) ?? this.#queue.pop();
    if (!puzzle) {
      this.stage = "over";
      return;
    }
    const { record } = puzzle;
    const match = Match.resume(await this.#catalog.load(record.game), {
      ...record,
      players: [HUMAN, HUMAN],
    });
    this.#tried.add(movesKey(record));
    this.#posed = { puzzle, match };
    this.#shownMove = undefined;
    this.stage = "asking";
  }

  /** The position as its mover sees it. Undefined before the first puzzle. */
  scene(): Snapshot | undefined {
    if (!this.#posed) return undefined;
    const { match } = this.#posed;
    return sceneOf(this.#snapshot(match, this.stage === "asking"));
  }

  /** The position for a screen that only prints it. */
  snapshot(): Snapshot | undefined {
    return this.#posed && this.#snapshot(this.#posed.match, true);
  }

  /** The move to point out on the scene, once the puzzle is answered. */
  get shownMove(): Gesture | undefined {
    if (!this.#posed) return undefined;
    const { turn } = sceneOf(this.#snapshot(this.#posed.match, true));
    return turn?.gestures.find(({ move }) => move === this.#shownMove);
  }

  /** What to say, a line each. */
  get caption(): string[] {
    const { stage } = this;
    if (stage === "over") return ["There is nothing to practise now. Play a game, and come back."];
    if (stage === "looking" || !this.#posed) return ["Looking for a position to practise..."];
    if (stage === "judging") return ["Judging your move..."];
    if (stage !== "asking") return this.#remarks;
    const { match, puzzle } = this.#posed;
    const view = match.view(match.mover);
    const task = `${match.definition.title}, ${view.status}.`;
    if (puzzle.played === undefined) return [task, "One move is clearly the best. Find it."];
    const move = fullMoveLabel(view, puzzle.played);
    // If two people played the game, the record does not say which of them is practising now.
    const told = onlyHuman(puzzle.record) ? `you played ${move}` : `${move} was played`;
    return [task, `In your game ${told} here. Find a better move.`];
  }

  /**
   * Takes the player's answer, as people type a move. For an illegal move it returns the reason,
   * and the player may try again.
   */
  async answer(text: string): Promise<string | undefined> {
    if (this.stage !== "asking" || !this.#posed) return undefined;
    const { match } = this.#posed;
    const parsed = match.parse(text);
    if ("reason" in parsed) return `Cannot play ${quote(text)}: ${parsed.reason}.`;
    const move = itemAt(parsed.moves, 0);
    const { record, moveCount } = match;
    this.stage = "judging";
    const verdict = await this.#ports.tutor.judge(
      { ...record, moves: [...record.moves, move] },
      moveCount,
      true,
    );
    const isSolved = verdict.judged && verdict.grade === undefined;
    this.#shownMove = isSolved ? move : verdict.before.move;
    this.#finish(
      this.#posed.puzzle,
      isSolved,
      isSolved ? praise(match, move, verdict) : correct(match, move, verdict),
    );
    return undefined;
  }

  /** Shows the best move. The puzzle counts as missed. */
  async giveUp(): Promise<void> {
    if (this.stage !== "asking" || !this.#posed) return;
    const { match, puzzle } = this.#posed;
    this.stage = "judging";
    const best = itemAt(await this.#ports.tutor.analyse(match.record), 0);
    this.#shownMove = best.move;
    this.#finish(puzzle, false, [tellBest(match, best), best.reason ?? ""]);
  }

  async #nextFresh(): Promise<Puzzle | undefined> {
    const found = await this.#fresh.next();
    return found.done ? undefined : found.value;
  }

  #snapshot(match: Match, hasTurn: boolean): Snapshot {
    const { mover } = match;
    const turn = hasTurn ? moverInfoOf(match, "human") : undefined;
    const names = mover === 1 ? NAMES : swapped(NAMES);
    return { ...snapshotOf(match, mover), you: mover, names, turn };
  }

  #finish(puzzle: Puzzle, isSolved: boolean, remarks: readonly string[]): void {
    const warning = this.#progress.note(puzzle, isSolved, this.#ports.time.today());
    this.#remarks = [...remarks, warning ?? ""].filter((remark) => remark !== "");
    this.#tally.answered++;
    this.stage = isSolved ? "solved" : "missed";
    if (isSolved) {
      this.#tally.solved++;
      return;
    }
    while (this.#queue.length < PUZZLES_BETWEEN) this.#queue.push(undefined);
    this.#queue.splice(PUZZLES_BETWEEN, 0, puzzle);
  }
}
