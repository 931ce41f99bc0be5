import { BOLD, type Area, type Canvas } from "../terminal/canvas.js";
import type { Input } from "../terminal/input.js";
import { cutTo, widthOf, withoutLastCharacter } from "../terminal/text.js";

/** Enough for Battleship's longest salvo, of 26 shots. */
const LONGEST = 120;

/** A line that is being typed. */
export class Prompt {
  text = "";

  /**
   * Handles typing, and returns false for other input. A space on an empty line picks, so it is not
   * typing.
   */
  handle(input: Input): boolean {
    if (input.kind === "key" && input.key === "backspace" && this.text !== "") {
      this.text = withoutLastCharacter(this.text);
      return true;
    }
    if (input.kind !== "text" || (input.text === " " && this.text === "")) return false;
    if (this.text.length < LONGEST) this.text += input.text;
    return true;
  }

  /** Returns the line and empties it. */
  take(): string {
    const { text } = this;
    this.text = "";
    return text;
  }

  /**
   * Draws the prompt in the footer's last row. If the text is long, the question is cut first, and
   * then the start of the text.
   */
  draw(canvas: Canvas, footer: Area, question: string, isAsked = true): void {
    const y = footer.y + footer.height - 1;
    const room = footer.width - 2;
    const cursor = isAsked || this.text !== "" ? "_" : "";
    const typed = Array.from(this.text).slice(-room).join("") + cursor;
    const x = canvas.put(footer.x, y, cutTo(question, footer.width - widthOf(typed) - 1), BOLD);
    canvas.put(x + 1, y, typed);
  }
}
