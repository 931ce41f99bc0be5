import { visibleName } from "@games/core/text";
import type { Capabilities } from "./capabilities.js";
import { colourCode, type Colour } from "./colours.js";
import type { Input } from "./input.js";
import { columnsOf } from "./text.js";

export interface Style {
  readonly foreground?: Colour | undefined;
  readonly background?: Colour | undefined;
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
export const WARNING: Style = { foreground: "red", bold: true };

interface Cell {
  /** Empty for the second column of a wide character. */
  text: string;
  /** Its style as the parameters of an ANSI "SGR" sequence, each after a semicolon: ";1;31". */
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

/**
 * One frame: a grid of characters. Text is clipped at its edges, and control characters are
 * escaped.
 */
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
    // Terminals disagree on the width of a joined emoji, so its parts are shown side by side.
    for (const character of visibleName(text).replace(/\p{Cf}/gu, "")) {
      const columns = columnsOf(character);
      const previous = row[x - 1];
      // An accent has no column of its own, and joins the character before it.
      if (columns === 0 && previous) previous.text += character;
      const fits = x >= 0 && x + columns <= row.length;
      if (fits && columns > 0) row[x] = { text: character, codes };
      if (fits && columns === 2) row[x + 1] = { text: "", codes };
      x += columns;
    }
    return x;
  }

  fill({ x, y, width, height }: Area, style: Style): void {
    for (let row = 0; row < height; row++) this.put(x, y + row, " ".repeat(width), style);
  }

  /** The first character if the terminal shows Unicode, and otherwise the second. */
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

  /**
   * The bytes that turn the `shown` frame into this one. Without a shown frame, everything is
   * drawn.
   */
  changesSince(shown: Canvas | undefined): string {
    let output = "";
    let codesInForce: string | undefined;
    this.#cells.forEach((row, y) => {
      const shownRow = shown ? shown.#cells[y] : undefined;
      // Whether the terminal's cursor is at the next cell already, and need not be moved.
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

  #codesOf({ foreground, background, bold, faint, inverse }: Style): string {
    const { depth } = this.capabilities;
    const codes: string[] = [];
    if (bold) codes.push("1");
    if (faint) codes.push("2");
    if (inverse) codes.push("7");
    if (foreground !== undefined) codes.push(colourCode(foreground, "foreground", depth));
    if (background !== undefined) codes.push(colourCode(background, "background", depth));
    return codes.map((code) => (code === "" ? "" : `;${code}`)).join("");
  }
}
