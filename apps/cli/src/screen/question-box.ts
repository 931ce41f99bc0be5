import type { KeyHelp } from "../terminal/bars.js";
import { keyOf, type Input } from "../terminal/input.js";
import { Buttons, type Button } from "./buttons.js";

/** A question under the board. An answer is chosen by its number, with the arrows or by a click. */
export class QuestionBox {
  readonly buttons: Buttons;

  /** The last answer is "no", and Esc gives it too. */
  constructor(
    readonly text: string,
    private readonly answers: readonly Button[],
    admitsClick: () => boolean,
  ) {
    const numbered = answers.map(({ label, run }, at) => ({ label: `${at + 1} ${label}`, run }));
    this.buttons = new Buttons(numbered, admitsClick);
  }

  get keys(): KeyHelp[] {
    return [
      { key: `1-${this.answers.length}`, does: "answer" },
      { key: "Esc", does: "go on playing" },
    ];
  }

  handle(input: Input): void {
    const key = keyOf(input) ?? "";
    const answer = key === "escape" ? this.answers.at(-1) : this.answers[Number(key) - 1];
    if (answer) answer.run();
    else this.buttons.handle(input);
  }
}
