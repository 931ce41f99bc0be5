import { visible } from "@games/core/text";
import type { Capabilities } from "./capabilities.js";
import { colourCode, type Colour } from "./colours.js";
import type { Input } from "./input.js";
import { columnsOf } from "./text.js";

export interface Style {
  readonly ink?: Colour | undefined;
  readonly paper?: Colour | undefined;
  readonly bold?: boolean | undefined;
  readonly faint?: boolean | undefined;
  readonly inverse?: boolean | undefined;
}

export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export const BOLD: Style = { bold: true };
export const FAINT: Style = { faint: true };
export const WARNING: Style = { ink: "red", bold: true };

interface Cell {
  /** Empty for the second column of a wide character. */
  text: string;
  /** Its SGR parameters, each after a semicolon. */
  readonly codes: string;
}

/** What the mouse does over an area. */
interface Hotspot {
  readonly area: Area;
  /** Something to do, or a key that a click stands for. */
  readonly click: (() => void) | Input;
  readonly hover?: (() => void) | undefined;
}

export const contains = (area: Area, x: number, y: number): boolean =>
  x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;

/** One frame: a grid of characters, clipped at its edges, that nothing written to it can escape. */
export class Canvas {
  readonly #cells: Cell[][];
  readonly #hotspots: Hotspot[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly capabilities: Capabilities,
  ) {
    this.#cells = Array.from({ length: height }, () =>
      Array.from({ length: width }, () => ({ text: " ", codes: "" })),
    );
  }

  /** Returns the column after the text. */
  put(x: number, y: number, text: string, style: Style = {}): number {
    const codes = this.#codesOf(style);
    const row = this.#cells[y] ?? [];
    for (const character of visible(text)) {
      const columns = columnsOf(character);
      const previous = row[x - 1];
      if (columns === 0 && previous) previous.text += character;
      for (let part = 0; part < columns && x >= 0 && x + columns <= row.length; part++) {
        row[x + part] = { text: part === 0 ? character : "", codes };
      }
      x += columns;
    }
    return x;
  }

  fill({ x, y, width, height }: Area, style: Style): void {
    for (let row = 0; row < height; row++) this.put(x, y + row, " ".repeat(width), style);
  }

  /** Unicode's character where that is welcome, and otherwise the ASCII one. */
  glyph(unicode: string, ascii: string): string {
    return this.capabilities.unicode ? unicode : ascii;
  }

  onClick(area: Area, click: () => void, hover?: () => void): void {
    this.#hotspots.push({ area, click, hover });
  }

  sendOnClick(area: Area, input: Input): void {
    this.#hotspots.push({ area, click: input });
  }

  hotspotAt(x: number, y: number): Hotspot | undefined {
    return this.#hotspots.findLast(({ area }) => contains(area, x, y));
  }

  /** The bytes that turn the frame on the screen into this one. Without one, it is all drawn. */
  changesSince(shown: Canvas | undefined): string {
    let output = "";
    let codesInForce: string | undefined;
    this.#cells.forEach((row, y) => {
      const shownRow = shown ? shown.#cells[y] : undefined;
      let isInPlace = false;
      row.forEach(({ text, codes }, x) => {
        if (text === "") return;
        if (text === shownRow?.[x]?.text && codes === shownRow[x].codes) {
          isInPlace = false;
          return;
        }
        if (!isInPlace) output += `\x1b[${y + 1};${x + 1}H`;
        if (codes !== codesInForce) output += `\x1b[0${codes}m`;
        output += text;
        codesInForce = codes;
        isInPlace = true;
      });
    });
    return output;
  }

  #codesOf({ ink, paper, bold, faint, inverse }: Style): string {
    const { depth } = this.capabilities;
    const codes = [
      bold && "1",
      faint && "2",
      inverse && "7",
      ink !== undefined && colourCode(ink, "ink", depth),
      paper !== undefined && colourCode(paper, "paper", depth),
    ];
    return codes.map((code) => (code ? `;${code}` : "")).join("");
  }
}
