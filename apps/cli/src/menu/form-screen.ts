import { reasonOf } from "@games/core/text";
import type { Field } from "@games/table";
import { capitalise } from "@games/table/internal";
import { drawKeys, drawTitle } from "../terminal/bars.js";
import { FAINT, WARNING, type Canvas, type Style } from "../terminal/canvas.js";
import { keyOf, type Input } from "../terminal/input.js";
import { List } from "../terminal/list.js";
import type { ScreenStack, Screen } from "../terminal/screen.js";
import { withoutLastCharacter, wrap } from "../terminal/text.js";
import { splitPage } from "./page-layout.js";

/** Questions, and what is done with their answers. */
export interface FormSpec {
  readonly title: string;
  /** The first row, which submits: "Start". */
  readonly action: string;
  readonly help: string;
  fields(): readonly Field[];
  /** The value that will be used for a field, where other answers override or supply it. */
  inForce?(field: Field): string | undefined;
  /** What it throws is shown, and the form stays. */
  submit(): void | Promise<void>;
}

const WIDTH = 70;
const LABEL_WIDTH = 14;
const NOTE_ROWS = 4;
const LONGEST_ANSWER = 1000;

function cycle(field: Field | undefined, step: number): void {
  if (!field?.choices) return;
  // `at` counts a negative index from the end, so this wraps round both ways.
  const next = (field.choices.indexOf(field.value) + step) % field.choices.length;
  field.value = field.choices.at(next) ?? "";
}

export class FormScreen implements Screen {
  readonly #list = new List();
  #warning: string | undefined;
  #isSubmitting = false;

  constructor(
    private readonly form: FormSpec,
    private readonly screens: ScreenStack,
  ) {}

  /** Row 0 is the action. */
  get #field(): Field | undefined {
    return this.form.fields()[this.#list.selected - 1];
  }

  draw(canvas: Canvas): void {
    const { form } = this;
    const fields = form.fields();
    const whole = splitPage(canvas, canvas.width).list;
    const width = Math.min(WIDTH, whole.width);
    const height = Math.min(fields.length + 1, whole.height - NOTE_ROWS);
    const area = { ...whole, x: Math.floor((canvas.width - width) / 2), width, height };
    drawTitle(canvas, form.title);
    const drawRow = (index: number, x: number, y: number, style: Style): void => {
      const field = fields[index - 1];
      canvas.put(x, y, field?.label ?? form.action, { ...style, bold: !field });
      const answerPlace = { x: x + LABEL_WIDTH, y, width: width - LABEL_WIDTH - 3 };
      if (field) this.#drawAnswer(canvas, field, answerPlace, style);
    };
    const clickRow = (index: number): void => {
      if (index === 0) void this.#submit();
      else cycle(fields[index - 1], 1);
    };
    this.#list.draw(canvas, area, fields.length + 1, drawRow, clickRow);

    const note = wrap(this.#warning ?? this.#note(), width - 2);
    const noteStyle = this.#warning === undefined ? {} : WARNING;
    note.slice(0, whole.height - height - 1).forEach((line, at) => {
      canvas.put(area.x + 2, area.y + height + 1 + at, line, noteStyle);
    });
    const isTyped = this.#field !== undefined && !this.#field.choices;
    drawKeys(canvas, [
      { key: "Up/Down", does: "choose" },
      isTyped ? { key: "Type", does: "to change" } : { key: "Left/Right", does: "change" },
      { key: "Enter", does: form.action.toLowerCase() },
      { key: "Esc", does: "back" },
    ]);
  }

  handle(input: Input): void {
    const key = keyOf(input);
    const field = this.#field;
    if (key === undefined) return;
    this.#warning = undefined;
    const typedInto = field && !field.choices ? field : undefined;
    if (typedInto && input.kind === "text") {
      typedInto.value = (typedInto.value + input.text).slice(0, LONGEST_ANSWER);
    } else if (typedInto && key === "backspace") {
      typedInto.value = withoutLastCharacter(typedInto.value);
    } else if (typedInto && key === "delete") {
      typedInto.value = "";
    } else if (key === "left") {
      cycle(field, -1);
    } else if (key === "right" || key === " ") {
      cycle(field, 1);
    } else if (key === "enter") {
      void this.#submit();
    } else if (key === "escape") {
      this.screens.back();
    } else {
      this.#list.handle(input, this.form.fields().length + 1);
    }
  }

  #drawAnswer(
    canvas: Canvas,
    field: Field,
    { x, y, width }: { x: number; y: number; width: number },
    style: Style,
  ): void {
    const inForce = this.form.inForce?.(field);
    if (field.choices) {
      const answer = field.shownAs?.[field.value] ?? field.value;
      const text = inForce === undefined ? `< ${answer} >` : `  ${inForce}, by these rules`;
      canvas.put(x, y, text, style);
      return;
    }
    const typed = Array.from(field.value).slice(-width).join("");
    const end = canvas.put(x + 2, y, typed + (field === this.#field ? "_" : ""), style);
    canvas.put(end, y, inForce ?? "", { ...style, ...FAINT });
  }

  #note(): string {
    const field = this.#field;
    if (!field) return this.form.help;
    return field.meanings?.[field.value] ?? `${capitalise(field.help)}.`;
  }

  async #submit(): Promise<void> {
    // A second Enter, while a file is being read, would open it twice.
    if (this.#isSubmitting) return;
    this.#isSubmitting = true;
    try {
      const submitting = this.form.submit();
      if (submitting) await submitting;
    } catch (error) {
      this.#warning = `${capitalise(reasonOf(error))}.`;
    }
    this.#isSubmitting = false;
    this.screens.redraw();
  }
}
