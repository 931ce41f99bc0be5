import { reasonOf } from "@games/core/text";
import { Form, type Field } from "@games/table";
import type { PreparedGame } from "../play/prepare.js";
import { wrap, type Canvas } from "../terminal/canvas.js";
import type { Input } from "../terminal/input.js";
import type { Host, Screen } from "../terminal/terminal.js";
import { startFrom, type Entry, type OpenSaved } from "./entries.js";

interface Row {
  readonly label: string;
  readonly help: string;
  readonly field?: Field;
  readonly next?: Entry["next"];
}

const TOP = 2;
const FOOTER_ROWS = 7;

function cycle(field: Field | undefined, step: number): void {
  if (field?.choices)
    field.value =
      field.choices.at((field.choices.indexOf(field.value) + step) % field.choices.length) ?? "";
}

/** First the list of games, and then the chosen game's form. */
export class MenuScreen implements Screen {
  #form: Form | undefined;
  #selected = 0;
  #scroll = 0;
  #complaint = "";

  constructor(
    private readonly entries: readonly Entry[],
    private readonly host: Host,
    private readonly choose: (game: PreparedGame) => void,
  ) {}

  get #rows(): readonly Row[] {
    const form = this.#form;
    if (!form) return this.entries;
    const fields = [form.opponent, form.starter, ...form.options, form.clock].map((field) => ({
      ...field,
      field,
    }));
    return [{ label: "Start", help: form.definition.rules }, ...fields];
  }

  draw(canvas: Canvas): void {
    const rows = this.#rows;
    const room = canvas.height - TOP - FOOTER_ROWS;
    this.#scroll = Math.max(0, this.#selected - room + 1);
    canvas.bar(0, this.#form ? `games: ${this.#form.definition.title}` : "games");
    rows.slice(this.#scroll, this.#scroll + room).forEach(({ label, field }, at) => {
      const selected = at + this.#scroll === this.#selected;
      const typed = `${field?.value ?? ""}${selected ? "_" : ""}` || "(usual)";
      const value = field && (field.choices ? `< ${field.value} >` : typed);
      canvas.put(
        1,
        TOP + at,
        `${selected ? ">" : " "} ${value === undefined ? label : label.padEnd(14) + value} `,
        selected ? ["inverse"] : [],
      );
    });
    const note = this.#complaint || (rows[this.#selected]?.help ?? "");
    const noteTop = TOP + Math.min(room, rows.length) + 1;
    wrap(note, canvas.width - 4).forEach((line, at) => {
      canvas.put(3, noteTop + at, line, this.#complaint ? ["red", "bold"] : []);
    });
    const keys = this.#form
      ? "Up/Down choose  Left/Right or type: change  Enter start  Esc back"
      : "Up/Down or mouse: choose  Enter open  Ctrl-C quit";
    canvas.bar(canvas.height - 1, keys);
  }

  handle(input: Input): void {
    const rows = this.#rows;
    const field = rows[this.#selected]?.field;
    if (input.kind === "mouse") {
      const at = input.y - TOP + this.#scroll;
      if (!rows[at]) return;
      this.#selected = at;
      if (input.button === "left" && rows[at].field) cycle(rows[at].field, 1);
      else if (input.button === "left") this.#enter();
      return;
    }
    this.#complaint = "";
    if (input.kind === "text") {
      if (field && !field.choices) field.value += input.text;
      else if (input.text === " ") cycle(field, 1);
      else if (input.text === "q") this.host.close();
    } else if (input.key === "up" || input.key === "down" || input.key === "tab") {
      this.#selected = (this.#selected + (input.key === "up" ? rows.length - 1 : 1)) % rows.length;
    } else if (input.key === "left" || input.key === "right")
      cycle(field, input.key === "left" ? -1 : 1);
    else if (input.key === "backspace" && field && !field.choices)
      field.value = Array.from(field.value).slice(0, -1).join("");
    else if (input.key === "enter") this.#enter();
    else if (input.key === "escape") this.#show(undefined);
  }

  #show(form: Form | undefined): void {
    this.#selected = form
      ? 0
      : Math.max(
          0,
          this.entries.findIndex(({ next }) => next === this.#form),
        );
    this.#form = form;
  }

  #enter(): void {
    const next = this.#rows[this.#selected]?.next;
    if (this.#form) this.#start(this.#form);
    else if (next instanceof Form) this.#show(next);
    else if (next) void this.#resume(next);
  }

  #start(form: Form): void {
    try {
      this.#leaveFor(startFrom(form));
    } catch (error) {
      this.#complaint = `That makes no game: ${reasonOf(error)}.`;
    }
  }

  async #resume(open: OpenSaved): Promise<void> {
    try {
      this.#leaveFor(await open());
    } catch (error) {
      this.#complaint = reasonOf(error);
      this.host.redraw();
    }
  }

  #leaveFor(game: PreparedGame): void {
    this.choose(game);
    this.host.close();
  }
}
