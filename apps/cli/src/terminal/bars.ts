/** The top and bottom rows that every screen has. */
import { BOLD, type Canvas, type Style } from "./canvas.js";
import type { Input, Key } from "./input.js";
import { widthOf } from "./text.js";

/** One entry of the bottom row. A click on it presses its key. */
export interface KeyHelp {
  readonly key: string;
  readonly does: string;
  /** It is shown only where there is room for all. */
  readonly isMinor?: boolean;
}

const CLICKED_KEYS: Partial<Record<string, Key>> = {
  Esc: "escape",
  Enter: "enter",
  Tab: "tab",
  Left: "left",
  Right: "right",
  Down: "down",
  "Left/Right": "right",
  "Up/Down": "down",
};
const GAP = 3;
const DARK_BAR: Style = { ink: 0xd0d0d0, paper: 0x3a3a3a };

export function drawTitle(canvas: Canvas, title: string): number {
  return canvas.put(1, 0, title, BOLD);
}

function inputOf(label: string): Input | undefined {
  const key = CLICKED_KEYS[label];
  if (key) return { kind: "key", key };
  if (label === "Space") return { kind: "text", text: " " };
  return label.length === 1 ? { kind: "text", text: label } : undefined;
}

/** The first entries are the first to go where the row is too narrow for all. */
export function drawKeys(canvas: Canvas, keys: readonly KeyHelp[]): void {
  const y = canvas.height - 1;
  const style = canvas.capabilities.depth >= 8 ? DARK_BAR : { inverse: true };
  const widthOfAll = (some: readonly KeyHelp[], gap: number): number =>
    some.reduce((sum, { key, does }) => sum + widthOf(`${key} ${does}`) + gap, 1 - gap);
  const allFit = widthOfAll(keys, GAP - 1) <= canvas.width;
  const shown = keys.filter(({ isMinor }) => allFit || !isMinor);
  while (widthOfAll(shown, GAP - 1) > canvas.width) shown.shift();
  const gap = widthOfAll(shown, GAP) > canvas.width ? GAP - 1 : GAP;

  canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, style);
  let x = 1;
  for (const { key, does } of shown) {
    const afterKey = canvas.put(x, y, key, {
      ...style,
      ...(style.ink && { ink: 0xffffff }),
      bold: true,
    });
    const end = canvas.put(afterKey + 1, y, does, style);
    const input = inputOf(key);
    if (input) canvas.sendOnClick({ x, y, width: end - x, height: 1 }, input);
    x = end + gap;
  }
}
