import {
  cellName,
  placementName,
  whyOffBoard,
  type Placement,
  type Point,
  type Size,
} from "./geometry.js";

/**
 * What a typed line asks for: a shot at `target`, the next ship at `placement`, or a random fleet.
 */
export type Command =
  | { readonly kind: "shoot"; readonly target: Point }
  | { readonly kind: "place"; readonly placement: Placement }
  /** Place all the remaining ships at random. */
  | { readonly kind: "random" };

/** Why a line was not understood. */
export interface Refusal {
  /** Tells it apart from a {@link Command}. */
  readonly kind: "refused";
  /** One line to show to the player. */
  readonly reason: string;
}

const GAP = "[\\s,;:.-]*";
const LETTER_FIRST = `(?<letter>[a-z])${GAP}(?<number>\\d+)`;
const NUMBER_FIRST = `(?<firstNumber>\\d+)${GAP}(?<lastLetter>[a-z])`;
const ACROSS = "(?<across>h|horizontal|across|right)";
const DOWN = "(?<down>v|vertical|down)";
/** A cell in either order, and perhaps a direction. */
const LINE = new RegExp(`^(?:${LETTER_FIRST}|${NUMBER_FIRST})${GAP}(?:${ACROSS}|${DOWN})?$`);
/** Any letter but a to z. A Cyrillic В, say, looks just like a Latin B. */
const NON_LATIN_LETTER = /[^\P{L}a-z]/u;

const refuse = (reason: string): Refusal => ({ kind: "refused", reason });

function whyUnreadable(text: string): string {
  const example = "a cell is a column letter and a row number, such as B7";
  const letter = NON_LATIN_LETTER.exec(text)?.[0];
  return letter === undefined ? example : `${letter} is not a Latin letter; ${example}`;
}

/** Reads typed lines. `B7`, `b 7`, `7b`, `B-7` and `b,7` are one cell: column B, row 7. */
export class Parser {
  readonly #size: Size;

  /** For a board of this size: a cell outside it is refused. */
  constructor(size: { readonly width: number; readonly height: number }) {
    this.#size = size;
  }

  /**
   * Reads a line. A cell alone is a shot, and a cell with `h` or `v` is a placement. The word
   * `random` places the rest of the fleet.
   */
  parse(line: string): Command | Refusal {
    const text = line.trim().toLowerCase();
    if (text === "random" || text === "auto") return { kind: "random" };
    const parts = LINE.exec(text)?.groups;
    const letter = parts?.letter ?? parts?.lastLetter;
    if (!parts || letter === undefined) return refuse(whyUnreadable(text));

    const x = letter.charCodeAt(0) - "a".charCodeAt(0);
    const y = Number(parts.number ?? parts.firstNumber) - 1;
    const offBoard = whyOffBoard(this.#size, { x, y });
    if (offBoard !== undefined) return refuse(offBoard);
    if (parts.across) return { kind: "place", placement: { x, y, horizontal: true } };
    if (parts.down) return { kind: "place", placement: { x, y, horizontal: false } };
    return { kind: "shoot", target: { x, y } };
  }
}

/** A shot or a placement in its canonical spelling: `B7`, `B7h`. */
export function spellMove(command: Exclude<Command, { kind: "random" }>): string {
  return command.kind === "shoot" ? cellName(command.target) : placementName(command.placement);
}
