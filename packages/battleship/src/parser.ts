import {
  cellName,
  placementName,
  whyOffBoard,
  type Placement,
  type Point,
  type Size,
} from "./geometry.js";

/** What a typed line asks for. */
export type Command =
  | { readonly kind: "shoot"; readonly target: Point }
  | { readonly kind: "place"; readonly placement: Placement }
  /** Place all the remaining ships at random. */
  | { readonly kind: "random" };

/** Why a line was not understood. */
export interface Refusal {
  readonly kind: "refused";
  readonly reason: string;
}

const GAP = "[\\s,;:.-]*";
const DIRECTION = "h|horizontal|across|right|v|vertical|down";
const LINE = new RegExp(
  `^(?:(?<letter>[a-z])${GAP}(?<number>\\d+)|(?<firstNumber>\\d+)${GAP}(?<lastLetter>[a-z]))${GAP}(?<direction>${DIRECTION})?$`,
);

const refuse = (reason: string): Refusal => ({ kind: "refused", reason });

/** Reads typed lines. `B7`, `b 7`, `7b`, `B-7` and `b,7` are one cell: column B, row 7. */
export class Parser {
  readonly #size: Size;

  constructor(size: { readonly width: number; readonly height: number }) {
    this.#size = size;
  }

  /** A cell is a shot, a cell and `h` or `v` a placement, and `random` places the rest. */
  parse(line: string): Command | Refusal {
    const text = line.trim().toLowerCase();
    if (text === "random" || text === "auto") return { kind: "random" };
    const parts = LINE.exec(text)?.groups;
    if (!parts) {
      const foreign = /[^\P{L}a-z]/u.exec(text)?.[0];
      const example = "a cell is a column letter and a row number, such as B7";
      return refuse(
        foreign === undefined ? example : `${foreign} is not a Latin letter; ${example}`,
      );
    }
    const x = (parts.letter ?? parts.lastLetter ?? "").charCodeAt(0) - "a".charCodeAt(0);
    const y = Number(parts.number ?? parts.firstNumber) - 1;
    const offBoard = whyOffBoard(this.#size, { x, y });
    if (offBoard !== undefined) return refuse(offBoard);
    if (parts.direction === undefined) return { kind: "shoot", target: { x, y } };
    return { kind: "place", placement: { x, y, horizontal: !/^[vd]/.test(parts.direction) } };
  }
}

/** A shot or a placement in its canonical spelling: `B7`, `B7h`. */
export function makeMove(command: Exclude<Command, { kind: "random" }>): string {
  return command.kind === "shoot" ? cellName(command.target) : placementName(command.placement);
}
