/** The top and bottom rows that every screen has. */
import { BOLD, type Canvas, type Style } from "./canvas.js";
import { has256Colours } from "./capabilities.js";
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
const TIGHT_GAP = 2;
const DARK_BAR: Style = { foreground: 0xd0d0d0, background: 0x3a3a3a };
const DARK_BAR_KEY: Style = { ...DARK_BAR, foreground: 0xffffff, bold: true };
const INVERSE_BAR: Style = { inverse: true };
const INVERSE_BAR_KEY: Style = { inverse: true, bold: true };

/** Returns the column after the title. */
export function drawTitle(canvas: Canvas, title: string): number {
  return canvas.put(1, 0, title, BOLD);
}

function inputOf(label: string): Input | undefined {
  const key = CLICKED_KEYS[label];
  if (key) return { kind: "key", key };
  if (label === "Space") return { kind: "text", text: " " };
  return label.length === 1 ? { kind: "text", text: label } : undefined;
}

/** With the margin of one column on the left. */
function widthOfKeys(keys: readonly KeyHelp[], gap: number): number {
  const textWidth = keys.reduce((sum, { key, does }) => sum + widthOf(`${key} ${does}`), 0);
  return 1 + textWidth + gap * (keys.length - 1);
}

/**
 * Draws the row of keys. If it is too narrow for all, the minor ones go first, and then the
 * leftmost.
 */
export function drawKeys(canvas: Canvas, keys: readonly KeyHelp[]): void {
  const y = canvas.height - 1;
  const isDark = has256Colours(canvas.capabilities);
  const style = isDark ? DARK_BAR : INVERSE_BAR;
  const keyStyle = isDark ? DARK_BAR_KEY : INVERSE_BAR_KEY;
  const allFit = widthOfKeys(keys, TIGHT_GAP) <= canvas.width;
  const shown = keys.filter(({ isMinor }) => allFit || !isMinor);
  while (widthOfKeys(shown, TIGHT_GAP) > canvas.width) shown.shift();
  const gap = widthOfKeys(shown, GAP) > canvas.width ? TIGHT_GAP : GAP;

  canvas.fill({ x: 0, y, width: canvas.width, height: 1 }, style);
  let x = 1;
  for (const { key, does } of shown) {
    const afterKey = canvas.put(x, y, key, keyStyle);
    const end = canvas.put(afterKey + 1, y, does, style);
    const input = inputOf(key);
    if (input) canvas.sendOnClick({ x, y, width: end - x, height: 1 }, input);
    x = end + gap;
  }
}
