/**
 * Playing line by line over the network. A person may type at any time. In a pipe a line
 * waits for its seat's turn, or for an offer that it can answer.
 */
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { describeResult, type Outcome, type Seat } from "@games/core";
import { HotSeat, type Action, type Snapshot, type TableAccess } from "@games/table";
import { offerToAnswer, wordOf } from "@games/table/internal";
import { reportBadInput, sayOnStderr, say } from "../io/output.js";
import type { Prompter } from "../io/prompter.js";
import { NextEvent } from "./next-event.js";
import { RemoteReporter } from "./remote-reporter.js";
import { ScriptInput } from "./script-input.js";
import { takeLine } from "./take-line.js";

/** How long to wait for a lost host. A person could quit, but a script would wait for ever. */
const LONGEST_LOSS_MS = 120_000;
/** After this long without a reply, a person is told that the action is on its way. */
const SLOW_REPLY_MS = 300;

function promptFor({ turn, outcome, you = 1, view, sending, canUndo }: Snapshot): string {
  if (sending) return "That is on its way. ";
  if (turn) return `Player ${you}, ${view.status}: `;
  if (!outcome) return "Waiting for your friend. ";
  return canUndo ? "Type rematch, undo or quit: " : "Type rematch or quit: ";
}

class RemoteLines {
  readonly #hotSeat: HotSeat;
  readonly #prompter: Prompter;
  readonly #script: ScriptInput;
  readonly #reporter: RemoteReporter;
  readonly #nextEvent = new NextEvent();
  #failure: { error: unknown } | undefined;
  #isLeaving = false;

  constructor(table: TableAccess, prompter: Prompter) {
    this.#hotSeat = new HotSeat(table);
    this.#prompter = prompter;
    this.#script = new ScriptInput(prompter);
    this.#reporter = new RemoteReporter(this.#hotSeat.snapshot().log.length);
    table.subscribe((event) => {
      if (event.type === "failed") this.#failure = event;
      else if (event.warning !== undefined) sayOnStderr(event.warning);
      this.#nextEvent.happened();
    });
  }

  async run(): Promise<void> {
    const { title, you = 1 } = this.#hotSeat.snapshot();
    say(`${title}. You are Player ${you}. Type help for the rules, or quit.`);
    while (!this.#isLeaving) {
      const snapshot = this.#hotSeat.snapshot();
      if (this.#failure && !snapshot.outcome) throw this.#failure.error;
      this.#reporter.report(snapshot);
      if (this.#prompter.interactive) await this.#stepForPerson(snapshot);
      else if (snapshot.outcome) await this.#finish(snapshot, snapshot.outcome);
      else await this.#stepForScript(snapshot);
    }
  }

  async #stepForPerson(snapshot: Snapshot): Promise<void> {
    const { signal } = this.#nextEvent;
    const line = await this.#prompter.ask(promptFor(snapshot), signal);
    if (line !== undefined) await this.#take(line, snapshot);
    else if (!signal.aborted) this.#isLeaving = true;
  }

  async #stepForScript(snapshot: Snapshot): Promise<void> {
    const { turn, offers, you = 1, view, connection } = snapshot;
    const asked = offerToAnswer(snapshot);
    // After asking for an undo or a rematch, the script's next line depends on the answer.
    const awaitsAnswer =
      offers.undo === you ||
      offers.rematch === you ||
      (offers.draw === you && this.#script.hasEnded);
    if (connection === "lost" || awaitsAnswer || (!turn && !asked)) return this.#wait(snapshot);

    const { signal } = this.#nextEvent;
    const line = await this.#script.next(signal);
    if (signal.aborted) {
      this.#script.putBack(line);
    } else if (asked) {
      await this.#answer(asked, line, snapshot);
    } else if (line !== undefined) {
      say(`Player ${you}, ${view.status}: `);
      await this.#take(line, snapshot);
    } else if (offers.draw !== you) {
      reportBadInput("games: the input ended before the game did");
      this.#isLeaving = true;
    }
  }

  /**
   * Answers an offer from a script. The offer's own word, such as `draw`, accepts it. Any other
   * line declines it, and is kept for the script's next turn unless it is `decline`.
   */
  async #answer(
    asked: "draw" | "undo" | "rematch",
    line: string | undefined,
    snapshot: Snapshot,
  ): Promise<void> {
    const word = wordOf(line ?? "");
    if (word !== asked && word !== "decline") this.#script.putBack(line);
    await this.#act({ type: word === asked ? asked : "decline" }, snapshot);
  }

  /** The result is the last line, unless both sides go on with a rematch. */
  async #finish(snapshot: Snapshot, outcome: Outcome): Promise<void> {
    const { offers, you, connection } = snapshot;
    if (offers.rematch === you && connection === "connected") return this.#wait(snapshot);
    const line = await this.#script.takeIfWaiting();
    const isStillThere = this.#hotSeat.snapshot().connection === "connected";
    if (isStillThere && wordOf(line ?? "") === "rematch") {
      return this.#act({ type: "rematch" }, snapshot);
    }
    if (this.#reporter.hasNotice || offers.rematch) say(describeResult(outcome));
    this.#isLeaving = true;
  }

  async #wait({ connection }: Snapshot): Promise<void> {
    const timeout = connection === "lost" ? AbortSignal.timeout(LONGEST_LOSS_MS) : undefined;
    try {
      await once(this.#nextEvent.signal, "abort", { signal: timeout });
    } catch (error) {
      throw new Error("the host has not come back", { cause: error });
    }
  }

  async #take(line: string, snapshot: Snapshot): Promise<void> {
    const step = takeLine(line, snapshot, this.#hotSeat);
    if (step.kind === "quit") this.#isLeaving = true;
    if (step.kind !== "act") return;
    if (this.#prompter.interactive) await this.#actForPerson(step.action, snapshot, step.seat);
    else await this.#act(step.action, snapshot, step.seat);
  }

  /**
   * Sends a person's action, and waits only briefly for the reply. During a long wait, whatever
   * they typed would become their next move.
   */
  async #actForPerson(action: Action, { moment }: Snapshot, seat: Seat | undefined): Promise<void> {
    const replied = Promise.resolve(this.#hotSeat.act(action, moment, seat)).then(({ message }) => {
      if (message !== undefined) say(message);
      this.#nextEvent.happened();
    });
    await Promise.race([replied, sleep(SLOW_REPLY_MS, undefined, { ref: false })]);
  }

  /** A script waits for the host's reply. If the connection is lost meanwhile, that is reported. */
  async #act(action: Action, { moment }: Snapshot, seat?: Seat): Promise<void> {
    const reply = Promise.resolve(this.#hotSeat.act(action, moment, seat));
    // The race gives the reply if it is there already, as a host's is, and otherwise undefined.
    let answer = await Promise.race([reply, Promise.resolve(undefined)]);
    while (!answer) {
      const snapshot = this.#hotSeat.snapshot();
      if (snapshot.connection === "lost") {
        this.#reporter.report(snapshot);
        if (snapshot.outcome) return;
      }
      answer = await Promise.race([reply, this.#wait(snapshot).then(() => undefined)]);
    }
    if (answer.message !== undefined && action.type !== "decline") say(answer.message);
  }
}

export function playRemoteByLines(table: TableAccess, prompter: Prompter): Promise<void> {
  return new RemoteLines(table, prompter).run();
}
