/** The colours of boards and pieces. They cover the terminal's own, so they suit any theme. */
import type { BoardKind, Piece, Tone, ViewGrid } from "@games/core";
import { has256Colours, type Capabilities } from "../terminal/capabilities.js";
import type { Colour } from "../terminal/colours.js";

/** A definition that names no kind of board gets a plain one. */
export type Surface = BoardKind | "plain";

export const surfaceOf = ({ board }: ViewGrid): Surface => board ?? "plain";

export interface Palette {
  /** Of the light cells and of the dark ones. */
  readonly backgrounds: Readonly<Record<Surface, readonly [Colour, Colour]>>;
  /** Of text that is no piece, such as a square's number. */
  readonly foregrounds: Readonly<Record<Surface, Colour>>;
  readonly pieces: Readonly<Record<Piece["colour"], Colour>>;
  /** For a cell with no piece, on a plain board. */
  readonly tones: Readonly<Record<Tone, Colour>>;
  readonly hit: Colour;
  readonly sunk: Colour;
  /** From cold to hot. */
  readonly heat: readonly Colour[];
}

/** All of these are among the 256 colours. */
const RICH: Palette = {
  backgrounds: {
    frame: [0x005fd7, 0x005fd7],
    felt: [0x008700, 0x005f00],
    chequered: [0xafaf87, 0x5f875f],
    sea: [0x005faf, 0x005f87],
    paper: [0xffffd7, 0xffffd7],
    heaps: [0x005f5f, 0x005f5f],
    plain: [0xeeeeee, 0xdadada],
  },
  foregrounds: {
    frame: 0xffffff,
    felt: 0xffffff,
    chequered: 0xafd7af,
    sea: 0xd7ffff,
    paper: 0x444444,
    heaps: 0xffffff,
    plain: 0x1c1c1c,
  },
  pieces: {
    white: 0xffffff,
    black: 0x000000,
    red: 0xff0000,
    yellow: 0xffd700,
    blue: 0x005fd7,
    grey: 0x9e9e9e,
  },
  tones: { red: 0xd70000, yellow: 0xaf5f00, cyan: 0x005fd7, faint: 0x8a8a8a },
  hit: 0xff5f00,
  sunk: 0x5f0000,
  heat: [0x00005f, 0x000087, 0x005f5f, 0x00875f, 0x00af5f, 0x5fd75f, 0xafd700, 0xffff5f],
};

const BASIC: Palette = {
  backgrounds: {
    frame: ["blue", "blue"],
    felt: ["green", "green"],
    chequered: ["cyan", "green"],
    sea: ["blue", "blue"],
    paper: ["bright white", "white"],
    heaps: ["blue", "blue"],
    plain: ["bright white", "white"],
  },
  foregrounds: {
    frame: "white",
    felt: "black",
    chequered: "white",
    sea: "bright white",
    paper: "black",
    heaps: "bright white",
    plain: "black",
  },
  pieces: {
    white: "bright white",
    black: "black",
    red: "bright red",
    yellow: "bright yellow",
    blue: "blue",
    grey: "white",
  },
  tones: { red: "red", yellow: "magenta", cyan: "blue", faint: "bright black" },
  hit: "red",
  sunk: "black",
  heat: ["blue", "blue", "magenta", "red"],
};

/** The colours with which a painted board marks cells. */
export const TINTS = {
  last: 0xafaf00,
  lastOnPaper: 0xffff87,
  flipped: 0x5faf00,
  win: 0x5fff87,
  better: 0xaf5fd7,
  check: 0xff5f5f,
  cursor: 0x5fafd7,
  picked: 0xd7875f,
  legal: 0x005f87,
  ghost: 0x5f87af,
  refused: 0xd70000,
  hole: 0x00005f,
  line: 0x585858,
} as const;

/** For players who have no pieces. */
export const SEAT_COLOURS = { 1: 0x005faf, 2: 0xaf5f00 } as const;

export const paletteOf = (capabilities: Capabilities): Palette =>
  has256Colours(capabilities) ? RICH : BASIC;
