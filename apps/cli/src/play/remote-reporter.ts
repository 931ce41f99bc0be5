import { describeResult, drawView } from "@games/core";
import {
  describeClocks,
  describeEnding,
  describeHelp,
  tellConnection,
  tellMove,
  tellOffersToType,
  type Snapshot,
} from "@games/table";
import { say, write } from "../io/output.js";

/** Prints what is new in each snapshot of a network game, and nothing twice. */
export class RemoteReporter {
  #moveCount: number;
  /** The last board that was printed, with what else would call for printing it again. */
  #boardKey = "";
  #help = "";
  #notice: string | undefined;

  /** The first `moveCount` moves were made earlier, and are not printed. */
  constructor(moveCount: number) {
    this.#moveCount = moveCount;
  }

  /** Whether the last snapshot had an open offer, or trouble with the connection. */
  get hasNotice(): boolean {
    return this.#notice !== undefined;
  }

  report(snapshot: Snapshot): void {
    this.#reportMoves(snapshot);
    this.#reportNotice(snapshot);
    if (snapshot.turn || snapshot.outcome) this.#reportBoard(snapshot);
  }

  #reportMoves(snapshot: Snapshot): void {
    for (const entry of snapshot.log.slice(this.#moveCount)) {
      say(tellMove(snapshot, entry, "plain"));
    }
    this.#moveCount = snapshot.log.length;
  }

  #reportNotice(snapshot: Snapshot): void {
    const trouble = snapshot.outcome ? undefined : tellConnection(snapshot);
    const notice = trouble ?? tellOffersToType(snapshot);
    if (notice !== undefined && notice !== this.#notice) say(notice);
    this.#notice = notice;
  }

  #reportBoard(snapshot: Snapshot): void {
    const { log, turn, outcome, view, you } = snapshot;
    const drawn = drawView(view, process.stdout.columns);
    const key = JSON.stringify([you, log.length, outcome, drawn]);
    if (key === this.#boardKey) return;
    this.#boardKey = key;
    write(`\n${drawn}`);
    if (turn && turn.help !== this.#help) say(describeHelp(turn));
    this.#help = turn?.help ?? "";
    const lines = outcome
      ? [describeEnding(snapshot), describeResult(outcome)]
      : [describeClocks(snapshot)];
    for (const line of lines) if (line !== undefined) say(line);
  }
}
