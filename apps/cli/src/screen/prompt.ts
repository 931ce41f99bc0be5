import { BOLD, type Area, type Canvas } from "../terminal/canvas.js";
import type { Input } from "../terminal/input.js";
import { cutTo, widthOf, withoutLastCharacter } from "../terminal/text.js";

/** A volley of 26 shots fits. */
const LONGEST = 120;

/** A line that is being typed. */
export class Prompt {
  text = "";

  /** Whether the input was typing. A space on an empty line is not: it picks. */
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

  /** In the footer's last row. The question gives way to a long line, and then the line's start does. */
  draw(canvas: Canvas, footer: Area, question: string, isAsked = true): void {
    const y = footer.y + footer.height - 1;
    const typed =
      Array.from(this.text)
        .slice(2 - footer.width)
        .join("") + (isAsked || this.text ? "_" : "");
    const x = canvas.put(footer.x, y, cutTo(question, footer.width - widthOf(typed) - 1), BOLD);
    canvas.put(x + 1, y, typed);
  }
}
