import type { Tone } from "@games/core";
import { visible } from "@games/core/text";
import { eastAsianWidth } from "get-east-asian-width";

export type Style = Tone | "green" | "bold" | "inverse" | "underline";

const COLOURS: Partial<Record<Style, number>> = { red: 31, green: 32, yellow: 33, cyan: 36 };
const EFFECTS: Partial<Record<Style, number>> = { bold: 1, faint: 2, underline: 4, inverse: 7 };

export interface Capabilities {
  readonly colour: boolean;
  readonly unicode: boolean;
}

function columnsOf(character: string): number {
  return /\p{M}/u.test(character) ? 0 : eastAsianWidth(character.codePointAt(0) ?? 0);
}

export const widthOf = (text: string): number =>
  Array.from(text).reduce((sum, character) => sum + columnsOf(character), 0);

export function wrap(text: string, width: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    if (widthOf(paragraph) <= width) return [paragraph];
    const lines: string[] = [];
    for (const word of paragraph.split(/ +/)) {
      const last = lines.at(-1);
      if (last !== undefined && widthOf(`${last} ${word}`) <= width)
        lines[lines.length - 1] = `${last} ${word}`;
      else lines.push(word);
    }
    return lines;
  });
}

/** One frame: a grid of characters, clipped at its edges, that nothing written to it can escape. */
export class Canvas {
  readonly #cells: { text: string; codes: string }[][];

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
  put(x: number, y: number, text: string, styles: readonly (Style | undefined)[] = []): number {
    const codeOf = (style: Style): number | undefined =>
      EFFECTS[style] ?? (this.capabilities.colour ? COLOURS[style] : undefined);
    const codes = styles.flatMap((style) => (style && codeOf(style)) ?? []).join(";");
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

  /** A whole row in inverse video. */
  bar(y: number, text: string): void {
    this.put(0, y, ` ${text}`.padEnd(this.width), ["inverse"]);
  }

  lines(): string[] {
    return this.#cells.map((row) => {
      const styled = row.map(({ text, codes }, x) =>
        codes === (row[x - 1]?.codes ?? "") ? text : `\x1b[0${codes && `;${codes}`}m${text}`,
      );
      return `${styled.join("")}\x1b[0m`;
    });
  }
}
