import { setTimeout as sleep } from "node:timers/promises";
import { describeResult, type Seat, type View } from "@games/core";
import { describeEnding, describeRules, listHistory, listLegalMoves } from "@games/table";
import { describeEntry, describeLastTurns, humanSeats, nameOf } from "@games/table";
import { REMATCH_NEWS, withOverlay, type Hint, type Table } from "../play/table.js";
import { describeWords, wordOf, type Word } from "@games/table";
import { wrap, type Canvas } from "./canvas.js";
import { drawMatch, drawNews } from "./draw-match.js";
import type { Input, Key } from "./input.js";
import { cellUnder, type PlacedGrid } from "./layout.js";
import { Page } from "./page.js";
import { Picker } from "@games/table";
import type { Host, Screen } from "./terminal.js";

/** Long enough to see one's own move land before the reply does. */
const PAUSE_MS = 300;
/** An Enter this soon after the end was meant as a move, not as a rematch. */
const RESULT_MS = 800;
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

export class GameScreen implements Screen {
  readonly #picker = new Picker();
  #placed: PlacedGrid[] = [];
  #typed = "";
  #message: { text: string; urgent: boolean } | undefined;
  #hint: Hint | undefined;
  #page: Page | undefined;
  /** Between two people, whose secrets the screen may hold. */
  #holder: Seat | undefined;
  #changedAt = 0;
  #thinking = new AbortController();

  constructor(
    private readonly table: Table,
    private readonly host: Host,
  ) {
    this.#changed();
  }

  get #viewer(): Seat | undefined {
    return this.table.soleViewer ?? this.#holder;
  }

  get #view(): View {
    return withOverlay(this.table.match.view(this.#viewer), this.#hint?.overlay);
  }

  get #canMove(): boolean {
    return !this.table.waitsForComputer && !this.table.match.game.gameOver();
  }

  stop(): void {
    this.#thinking.abort();
  }

  draw(canvas: Canvas): void {
    if (this.#page) {
      this.#page.draw(canvas);
      return;
    }
    const { match, warning } = this.table;
    const view = this.#view;
    this.#placed = drawMatch(canvas, {
      match,
      view,
      viewer: this.#viewer,
      focus: this.#picker.cursor,
      marksOf: this.#picker.marks(),
    });
    drawNews(
      canvas,
      this.#message?.text ?? warning ?? this.#news(canvas.width - 1),
      this.#message?.urgent ?? warning !== undefined,
    );
    const x = canvas.put(1, canvas.height - 2, this.#prompt(view), ["bold"]);
    canvas.put(x + 1, canvas.height - 2, this.#typed + (this.#canMove || this.#typed ? "_" : ""));
    const { variant } = this.#picker;
    const moving = variant === undefined ? "Arrows/mouse + Enter" : `Enter  Tab: ${variant}`;
    canvas.bar(
      canvas.height - 1,
      `${match.game.gameOver() ? "Enter rematch" : moving}  < undo  > redo  ! hint  ? help  Ctrl-C quit`,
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

  #news(width: number): string {
    const { match } = this.table;
    const log = match.log(this.#viewer);
    if (this.#canMove && !log.some(({ seat }) => seat === match.game.currentPlayer())) {
      return `To move, ${match.definition.notation.help(match.game)}.`;
    }
    // Each keeps to its own line, so that a long reply cannot push out the news of one's own move.
    return describeLastTurns(match, log)
      .map((line) => wrap(line, width)[0])
      .join("\n");
  }

  #prompt({ status }: View): string {
    const { match } = this.table;
    if (match.game.gameOver()) return `${describeResult(match.game)} ${describeEnding(match)}`;
    const name = nameOf(match, match.game.currentPlayer());
    return this.#canMove ? `${name}, ${status}:` : `${name} is thinking...`;
  }

  #press(key: Key): void {
    const arrow = ARROWS[key];
    const typed = this.#typed;
    if (arrow) this.#picker.step(this.#view.grids, ...arrow);
    else if (key === "tab") this.#picker.nextVariant();
    else if (key === "backspace") this.#typed = Array.from(typed).slice(0, -1).join("");
    else if (key === "escape") {
      this.#typed = "";
      this.#picker.cancel();
    } else if (key === "enter") {
      this.#typed = "";
      const resultWasSeen =
        this.table.match.game.gameOver() && Date.now() - this.#changedAt > RESULT_MS;
      const word = typed === "" && resultWasSeen ? "rematch" : wordOf(typed);
      if (word) this.#obey(word);
      else if (typed === "") this.#pick();
      else this.#submit(typed);
    }
  }

  #pick(): void {
    if (!this.#canMove) return;
    const { definition, game } = this.table.match;
    const picked = this.#picker.pick();
    if (typeof picked === "object") this.#submit(definition.notation.format(game, picked.move));
    else
      this.#message =
        picked === "nothing"
          ? {
              text: `No move starts there. You can also ${definition.notation.help(game)}.`,
              urgent: true,
            }
          : undefined;
  }

  #submit(text: string): void {
    const refusal = this.table.waitsForComputer
      ? "It is not your turn yet."
      : this.table.submit(text);
    if (refusal === undefined) this.#changed();
    else this.#message = { text: refusal, urgent: true };
  }

  #obey(word: Word): void {
    const { table } = this;
    const show = (lines: string[]): void => {
      this.#page = new Page(table.match.definition.title, lines, () => (this.#page = undefined));
    };
    if (word === "quit") this.host.close();
    else if (word === "help")
      show([...describeRules(table.match), ...KEYS_HELP, ...describeWords()]);
    else if (word === "history") show(listHistory(table.match, this.#viewer));
    else if (word === "rematch") {
      table.rematch();
      this.#holder = undefined;
      this.#changed(REMATCH_NEWS);
    } else if (word === "undo" || word === "redo") this.#changed(table[word]());
    else if (!this.#canMove)
      this.#message = { text: "That is for when it is your turn.", urgent: false };
    else if (word === "moves") show([listLegalMoves(table.match)]);
    else this.#askForHint();
  }

  #askForHint(): void {
    this.#message = { text: "Looking for a hint...", urgent: false };
    this.#think(async (signal) => {
      const hint = await this.table.hint(signal);
      this.#hint = hint;
      this.#message = { text: `${hint.words} Enter plays it.`, urgent: false };
      this.#picker.suggest(hint.move);
    });
  }

  /** Starts some thinking in place of any that is under way. */
  #think(work: (signal: AbortSignal) => Promise<void>): void {
    this.#thinking.abort();
    const { signal } = (this.#thinking = new AbortController());
    work(signal).then(
      () => {
        this.host.redraw();
      },
      (error: unknown) => {
        if (!signal.aborted) this.host.fail(error);
      },
    );
  }

  /** After any change to the game: whose turn it is, and what they can do. */
  #changed(message?: string): void {
    const { table } = this;
    const { definition, game } = table.match;
    this.#thinking.abort();
    this.#changedAt = Date.now();
    this.#hint = undefined;
    this.#message = message === undefined ? undefined : { text: message, urgent: false };
    if (table.needsHandOvers && !game.gameOver() && this.#holder !== game.currentPlayer())
      this.#handOver(game.currentPlayer());
    this.#picker.offer(this.#canMove ? (definition.gestures?.(game) ?? []) : [], this.#view.grids);
    if (!table.waitsForComputer) return;
    const watched = humanSeats(table.match).length === 0 || !table.match.log().at(-1)?.hidden;
    this.#think(async (signal) => {
      await table.playComputer(signal, sleep(watched ? PAUSE_MS : 0));
      this.#changed();
    });
  }

  #handOver(seat: Seat): void {
    const { match } = this.table;
    const last = match.log().at(-1);
    const first = last === undefined && this.#holder === undefined;
    this.#holder = seat;
    if (first) return;
    const lines = [
      ...(last?.outcome ? [describeEntry(match, last), ""] : []),
      `Pass the keyboard to Player ${seat}.`,
    ];
    this.#page = new Page(
      match.definition.title,
      lines,
      () => (this.#page = undefined),
      `Player ${seat}: press Enter when only you can see the screen`,
    );
  }
}
