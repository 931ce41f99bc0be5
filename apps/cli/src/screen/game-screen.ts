import { describeResult } from "@games/core";
import {
  describeEnding,
  describeHelp,
  describeLastTurns,
  describeOffers,
  describeWords,
  HotSeat,
  listHistory,
  listLegalMoves,
  nameOf,
  Picker,
  wordOf,
  type Action,
  type HandOver,
  type Hint,
  type Snapshot,
  type TableAccess,
  type Word,
} from "@games/table";
import { wrap, type Canvas } from "../terminal/canvas.js";
import { drawMatch, drawNews } from "../board/draw-match.js";
import type { Input, Key } from "../terminal/input.js";
import { cellUnder, type PlacedGrid } from "../board/layout.js";
import { Page } from "./page.js";
import type { Host, Screen } from "../terminal/terminal.js";

/** An Enter this soon after the end was meant as a move, not as a rematch. */
const RESULT_MS = 800;
const CLOCK_TICK_MS = 100;
const LONGEST_TYPED = 60;
const ARROWS: Partial<Record<Key, [down: number, right: number]>> = {
  up: [-1, 0],
  down: [1, 0],
  left: [0, -1],
  right: [0, 1],
};
/** Letters are for typing moves, so the shortcuts are signs. */
const SHORTCUTS = new Map<string, Word>([
  ["<", "undo"],
  [">", "redo"],
  ["!", "hint"],
  ["?", "help"],
]);
const KEYS_HELP = [
  "Or point with the arrow keys or the mouse, and pick with Enter, Space or a click. Esc starts over; Tab or a right click turns a piece.",
  "  > < the cursor   * a legal move   # the cells of that move   { } picked",
  "  ( ) the last move   [ ] the winning line",
  "",
  "Words to type (the keys < > ! ? stand for undo, redo, hint and help):",
];

function newsOf(snapshot: Snapshot, width: number): string {
  const { turn, log, mover } = snapshot;
  const offers = describeOffers(snapshot);
  if (offers !== undefined) return offers;
  if (turn && !log.some(({ seat }) => seat === mover)) return describeHelp(turn);
  // Each keeps to its own line, so that a long reply cannot push out the news of one's own move.
  return describeLastTurns(snapshot)
    .map((line) => wrap(line, width)[0])
    .join("\n");
}

function promptOf(snapshot: Snapshot): string {
  const { outcome, mover = 1, turn, view } = snapshot;
  if (outcome) return `${describeResult(outcome)} ${describeEnding(snapshot)}`;
  const name = nameOf(snapshot, mover);
  return turn ? `${name}, ${view.status}:` : `${name} is thinking...`;
}

export class GameScreen implements Screen {
  readonly #hotSeat: HotSeat;
  readonly #host: Host;
  readonly #picker = new Picker();
  readonly #unsubscribe: () => void;
  readonly #ticking: NodeJS.Timeout | undefined;
  #snapshot: Snapshot;
  #placed: PlacedGrid[] = [];
  #typed = "";
  #message: { text: string; urgent: boolean } | undefined;
  #warning: string | undefined;
  #hint: Hint | undefined;
  #hinting = new AbortController();
  #page: Page | undefined;
  #changedAt = 0;

  constructor(table: TableAccess, host: Host) {
    this.#hotSeat = new HotSeat(table);
    this.#host = host;
    this.#snapshot = this.#hotSeat.snapshot();
    this.#changed();
    this.#unsubscribe = table.subscribe((event) => {
      if (event.type === "failed") {
        host.fail(event.error);
        return;
      }
      this.#warning = event.warning;
      this.#changed();
      host.redraw();
    });
    if (this.#snapshot.clocks) {
      this.#ticking = setInterval(() => {
        this.#refreshSnapshot();
        host.redraw();
      }, CLOCK_TICK_MS);
    }
  }

  stop(): void {
    this.#unsubscribe();
    this.#hinting.abort();
    clearInterval(this.#ticking);
  }

  draw(canvas: Canvas): void {
    if (this.#page) {
      this.#page.draw(canvas);
      return;
    }
    const snapshot = this.#snapshot;
    const { cursor, variant } = this.#picker;
    this.#placed = drawMatch(canvas, { snapshot, focus: cursor, marksOf: this.#picker.marks() });
    drawNews(
      canvas,
      this.#message?.text ?? this.#warning ?? newsOf(snapshot, canvas.width - 1),
      this.#message?.urgent ?? this.#warning !== undefined,
    );
    const x = canvas.put(1, canvas.height - 2, promptOf(snapshot), ["bold"]);
    canvas.put(x + 1, canvas.height - 2, this.#typed + (snapshot.turn || this.#typed ? "_" : ""));
    const moving = variant === undefined ? "Arrows/mouse + Enter" : `Enter  Tab: ${variant}`;
    canvas.bar(
      canvas.height - 1,
      `${snapshot.outcome ? "Enter rematch" : moving}  < undo  > redo  ! hint  ? help  Ctrl-C quit`,
    );
  }

  handle(input: Input): void {
    if (this.#page) this.#page.handle(input);
    else if (input.kind === "mouse") {
      const cell = cellUnder(this.#placed, input.x, input.y);
      if (cell) this.#picker.pointAt(cell);
      if (cell && input.button === "left") this.#pick();
      if (input.button === "right") this.#picker.nextVariant();
    } else if (input.kind === "key") this.#press(input.key);
    else {
      const shortcut = this.#typed === "" ? SHORTCUTS.get(input.text) : undefined;
      if (shortcut) this.#obey(shortcut);
      else if (input.text === " " && this.#typed === "") this.#pick();
      else if (this.#typed.length < LONGEST_TYPED) this.#typed += input.text;
    }
  }

  #press(key: Key): void {
    const { view, outcome, turn } = this.#snapshot;
    const arrow = ARROWS[key];
    const typed = this.#typed;
    if (arrow) this.#picker.step(view.grids, ...arrow);
    else if (key === "tab") this.#picker.nextVariant();
    else if (key === "backspace") this.#typed = Array.from(typed).slice(0, -1).join("");
    else if (key === "escape") {
      this.#typed = "";
      this.#picker.cancel();
    } else if (key === "enter") {
      this.#typed = "";
      const resultWasSeen = outcome !== undefined && Date.now() - this.#changedAt > RESULT_MS;
      const word = typed === "" && resultWasSeen ? "rematch" : wordOf(typed, turn);
      if (word) this.#obey(word);
      else if (typed === "") this.#pick();
      else this.#act({ type: "typed", text: typed });
    }
  }

  #pick(): void {
    const { turn } = this.#snapshot;
    if (!turn) return;
    const picked = this.#picker.pick();
    if (picked === "partial") this.#message = undefined;
    else if (picked === "nothing")
      this.#say(`No move starts there. You can also ${turn.help}.`, true);
    else this.#act({ type: "move", move: picked.move });
  }

  #say(text: string, urgent = false): void {
    this.#message = { text, urgent };
  }

  #act(action: Action): void {
    const { refused, message } = this.#hotSeat.act(action);
    if (message !== undefined)
      this.#say(message, refused !== undefined && refused !== "nothing-to-do");
  }

  #show(lines: string[]): void {
    this.#page = new Page(this.#snapshot.title, lines, () => (this.#page = undefined));
  }

  #obey(word: Word): void {
    const { turn, rules } = this.#snapshot;
    switch (word) {
      case "quit":
        this.#host.close();
        break;
      case "help":
        this.#show([
          rules,
          ...(turn ? [describeHelp(turn)] : []),
          ...KEYS_HELP,
          ...describeWords(),
        ]);
        break;
      case "history":
        this.#show(listHistory(this.#snapshot));
        break;
      case "flip":
        this.#hotSeat.flip();
        this.#picker.cursor = undefined;
        this.#changed();
        break;
      case "moves":
      case "hint":
        if (!turn) this.#say("That is for when it is your turn.");
        else if (word === "moves") this.#show([listLegalMoves(turn)]);
        else void this.#askForHint();
        break;
      default:
        this.#act({ type: word });
    }
  }

  async #askForHint(): Promise<void> {
    this.#say("Looking for a hint...");
    this.#hinting.abort();
    this.#hinting = new AbortController();
    const { signal } = this.#hinting;
    try {
      this.#hint = await this.#hotSeat.hint(signal);
    } catch (error) {
      if (!signal.aborted) this.#host.fail(error);
      return;
    }
    if (!this.#hint) return;
    this.#say(`${this.#hint.words} Enter plays it.`);
    this.#picker.suggest(this.#hint.move);
    this.#refreshSnapshot();
    this.#host.redraw();
  }

  #refreshSnapshot(): void {
    this.#snapshot = this.#hotSeat.snapshot(this.#hint?.overlay);
  }

  /** After any change to the game: whose turn it is, and what they can do. */
  #changed(): void {
    this.#hinting.abort();
    this.#changedAt = Date.now();
    this.#hint = undefined;
    this.#message = undefined;
    const handOver = this.#hotSeat.passToMover();
    this.#refreshSnapshot();
    const { turn, view, outcome } = this.#snapshot;
    this.#picker.offer(turn?.gestures ?? [], view.grids);
    if (handOver) this.#showHandOver(handOver);
    // Time can run out behind a page of help.
    else if (outcome?.by === "time") this.#page = undefined;
  }

  #showHandOver({ to, lastResult }: HandOver): void {
    const lines = [
      ...(lastResult === undefined ? [] : [lastResult, ""]),
      `Pass the keyboard to Player ${to}.`,
    ];
    const finish = (): void => {
      this.#page = undefined;
      this.#hotSeat.finishHandOver();
    };
    const gate = `Player ${to}: press Enter when only you can see the screen`;
    this.#page = new Page(this.#snapshot.title, lines, finish, gate);
  }
}
