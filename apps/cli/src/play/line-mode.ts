/** Play by typed lines: the mode for pipes and screen readers. */
import { once } from "node:events";
import { describeResult, drawView, type Outcome, type Overlay, type Seat } from "@games/core";
import {
  describeClocks,
  describeEnding,
  describeHelp,
  HotSeat,
  tellMove,
  tellOffersToType,
  type Action,
  type MoverInfo,
  type Snapshot,
  type TableAccess,
  type TableEvent,
} from "@games/table";
import {
  awaitedComputer,
  DoubleTapGuard,
  humanSeats,
  labelOf,
  wordOf,
} from "@games/table/internal";
import { reportBadInput, sayOnStderr, say, wipeScreen, write } from "../io/output.js";
import type { Prompter } from "../io/prompter.js";
import { NextEvent } from "./next-event.js";
import { takeLine } from "./take-line.js";

type Next = "ask again" | "go on" | "leave";

const ENTER_KEY = { x: 0, y: 0 };

class LineMode {
  readonly #hotSeat: HotSeat;
  readonly #prompter: Prompter;
  #lastHelp = "";
  /** What was said since the last prompt. It is printed again after the screen is cleared. */
  #note: string | undefined;
  #warning: string | undefined;
  #failure: { error: unknown } | undefined;
  readonly #nextEvent = new NextEvent();

  constructor(table: TableAccess, prompter: Prompter) {
    this.#hotSeat = new HotSeat(table);
    this.#prompter = prompter;
    table.subscribe((event) => {
      this.#onEvent(event);
    });
  }

  async run(): Promise<void> {
    let snapshot = this.#hotSeat.snapshot();
    say(`${snapshot.title}. Type help for the rules, or quit.`);
    let next: Next = "go on";
    while (next !== "leave") {
      const told = snapshot.log.length;
      next = await this.#step(snapshot);
      if (this.#failure) throw this.#failure.error;
      snapshot = this.#hotSeat.snapshot();
      for (const entry of snapshot.log.slice(told)) say(tellMove(snapshot, entry, "plain"));
      if (this.#warning !== undefined) sayOnStderr(this.#warning);
      this.#warning = undefined;
    }
  }

  #onEvent(event: TableEvent): void {
    if (event.type === "failed") this.#failure = event;
    else this.#warning ??= event.warning;
    this.#nextEvent.happened();
  }

  async #step(snapshot: Snapshot): Promise<Next> {
    const { outcome, mover } = snapshot;
    const turn = this.#hotSeat.moversTurn();
    if (outcome) return this.#finish(snapshot, outcome);
    if (mover && turn && !awaitedComputer(snapshot)) return this.#takeTurn(mover, turn);
    return this.#waitForComputer(snapshot);
  }

  /**
   * Waits for the computer's move. A line that a person types meanwhile is handled now, for this
   * position, so that it does not become their next move.
   */
  async #waitForComputer(snapshot: Snapshot): Promise<Next> {
    const { signal } = this.#nextEvent;
    const isListening = this.#prompter.interactive && humanSeats(snapshot).length > 0;
    const line = isListening ? await this.#prompter.read(signal) : undefined;
    if (line !== undefined) return this.#take(line, snapshot);
    if (!signal.aborted) await once(signal, "abort");
    return "go on";
  }

  #showBoard(overlay?: Overlay): Snapshot {
    const snapshot = this.#hotSeat.snapshot(overlay);
    write(`\n${drawView(snapshot.view, process.stdout.columns)}`);
    return snapshot;
  }

  /** The result is the last line, unless a rematch or an undo is asked for. */
  async #finish(snapshot: Snapshot, outcome: Outcome): Promise<Next> {
    const prompter = this.#prompter;
    this.#showBoard();
    say(describeEnding(snapshot));
    say(describeResult(outcome));
    if (humanSeats(snapshot).length === 0) return "leave";
    const words = snapshot.canUndo ? "rematch or undo" : "rematch";
    const line = prompter.interactive
      ? await prompter.ask(`Type ${words}, or press Enter to leave: `)
      : await prompter.takeIfWaiting();
    const word = wordOf(line ?? "");
    return word === "rematch" || word === "undo" ? this.#act({ type: word }, snapshot) : "leave";
  }

  /**
   * In a game with secrets between two people, clears the screen and waits for the next player. If
   * the screen cannot be cleared, it only ever shows what both players know. False if the input
   * ends.
   */
  async #handOver(): Promise<boolean> {
    const canWipe = this.#prompter.interactive && process.env.TERM !== "dumb";
    if (canWipe && !(await this.#lookLast())) return false;
    const handOver = canWipe ? this.#hotSeat.passToMover() : undefined;
    if (!handOver) return true;
    wipeScreen();
    if (this.#note !== undefined) say(this.#note);
    if (handOver.lastResult !== undefined) {
      say(tellMove(this.#hotSeat.snapshot(), handOver.lastResult, "plain"));
    }
    const prompt = `Pass the keyboard to Player ${handOver.to}, then press Enter. `;
    // If the last player presses Enter twice, the second Enter must not show the next player's
    // board.
    const guard = new DoubleTapGuard(0);
    const isMeant = (screen: string): boolean => guard.admits(ENTER_KEY, screen, performance.now());
    isMeant("last look");
    let line = await this.#prompter.ask(prompt);
    while (line !== undefined && !isMeant("hand-over")) line = await this.#prompter.ask(prompt);
    this.#hotSeat.finishHandOver();
    return line !== undefined;
  }

  /**
   * Shows the player who has just moved their board once more, before the screen is cleared. False
   * if the input ends.
   */
  async #lookLast(): Promise<boolean> {
    this.#hotSeat.holdForLastLook();
    if (!this.#hotSeat.isLastLook) return true;
    this.#showBoard();
    return (await this.#prompter.ask("Press Enter to hide your board. ")) !== undefined;
  }

  async #takeTurn(mover: Seat, turn: MoverInfo): Promise<Next> {
    if (!(await this.#handOver())) return "leave";
    // While a person thinks, the only event is that their time runs out.
    const { signal } = this.#nextEvent;
    this.#note = undefined;
    const snapshot = this.#showBoard();
    if (turn.help !== this.#lastHelp) say(describeHelp(turn));
    this.#lastHelp = turn.help;
    for (const line of [tellOffersToType(snapshot, "plain"), describeClocks(snapshot)]) {
      if (line !== undefined) say(line);
    }

    let next: Next = "ask again";
    while (next === "ask again" && !signal.aborted) {
      const line = await this.#prompter.ask(`Player ${mover}, ${snapshot.view.status}: `, signal);
      next =
        line === undefined
          ? this.#withoutLine(signal)
          : await this.#take(line, { ...snapshot, turn });
    }
    return next;
  }

  #withoutLine(signal: AbortSignal): Next {
    if (signal.aborted) return "go on";
    if (!this.#prompter.interactive) reportBadInput("games: the input ended before the game did");
    return "leave";
  }

  async #take(line: string, snapshot: Snapshot): Promise<Next> {
    const step = takeLine(line, snapshot, this.#hotSeat);
    switch (step.kind) {
      case "act":
        return this.#act(step.action, snapshot, step.seat);
      case "hint":
        await this.#showHint();
        return "ask again";
      case "flipped":
        return "go on";
      case "quit":
        return "leave";
      case "done":
        return "ask again";
    }
  }

  async #act(action: Action, snapshot: Snapshot, seat?: Seat): Promise<Next> {
    // In a script, every line is from the mover. At a keyboard, either person may have typed it.
    const isUnclear = this.#prompter.interactive && this.#hotSeat.isShared && seat === undefined;
    if (action.type === "resign" && isUnclear) {
      say(
        `Who? Type resign 1 for ${labelOf(snapshot, 1)}, or resign 2 for ${labelOf(snapshot, 2)}.`,
      );
      return "ask again";
    }
    const { refused, message } = await this.#hotSeat.act(action, snapshot.moment, seat);
    if (message !== undefined) say(message);
    if (action.type === "typed") return refused ? "ask again" : "go on";
    this.#note = message;
    return "go on";
  }

  async #showHint(): Promise<void> {
    const hint = await this.#hotSeat.hint();
    if (hint?.overlay) this.#showBoard(hint.overlay);
    if (hint) say(`Hint: ${hint.text}${hint.verdict}`);
  }
}

export function playByLines(table: TableAccess, prompter: Prompter): Promise<void> {
  return new LineMode(table, prompter).run();
}
