/** Colours, and the codes that give the nearest one on a terminal. */

import { itemAt } from "@games/core";

const NAMES = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"] as const;
type Name = (typeof NAMES)[number];

/** A number is 0xRRGGBB. A name is one of the terminal's own 16, which suit its theme. */
export type Colour = number | Name | `bright ${Name}`;

/** In bits, as Node counts: 4 is the 16 names, and 8 is 256 colours. */
export type ColourDepth = 1 | 4 | 8 | 24;

/** The levels of red, green and blue in the cube of the 256 colours, which starts at 16. */
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const CUBE_START = 16;
/** After the cube come greys, whose levels rise in even steps. */
const GREYS_START = 232;
const GREY_COUNT = 24;
const DARKEST_GREY = 8;
const GREY_STEP = 10;

/** The SGR parameter of black. The other seven names follow it. */
const FIRST_CODE = { foreground: 30, background: 40 };
/** Added to a name's parameter for its bright form. */
const BRIGHT_OFFSET = 60;
/** Added to black's parameter to say that a colour's number follows. */
const NUMBERED_OFFSET = 8;

const channelsOf = (rgb: number): [number, number, number] => [
  rgb >> 16,
  (rgb >> 8) & 255,
  rgb & 255,
];

/**
 * The colour that is `share` of the way from one to the other. Named colours cannot be mixed, so
 * the nearer one is returned.
 */
export function blend(from: Colour, to: Colour, share: number): Colour {
  if (typeof from !== "number" || typeof to !== "number") return share < 0.5 ? from : to;
  const targets = channelsOf(to);
  let rgb = 0;
  channelsOf(from).forEach((level, at) => {
    const mixed = Math.round(level + (itemAt(targets, at) - level) * share);
    rgb = (rgb << 8) | mixed;
  });
  return rgb;
}

/** The nearer of the cube's best colour and the best grey. */
function nearestOf256(rgb: number): number {
  const channels = channelsOf(rgb);
  const distances = (level: number): number[] => CUBE_LEVELS.map((each) => Math.abs(each - level));
  let cubeIndex = 0;
  let cubeError = 0;
  for (const level of channels) {
    const error = Math.min(...distances(level));
    cubeIndex = CUBE_LEVELS.length * cubeIndex + distances(level).indexOf(error);
    cubeError += error ** 2;
  }
  const mean = (channels[0] + channels[1] + channels[2]) / 3;
  const greySteps = Math.round((mean - DARKEST_GREY) / GREY_STEP);
  const greyIndex = Math.max(0, Math.min(GREY_COUNT - 1, greySteps));
  const grey = DARKEST_GREY + GREY_STEP * greyIndex;
  const greyError = channels.reduce((sum, level) => sum + (level - grey) ** 2, 0);
  return greyError < cubeError ? GREYS_START + greyIndex : CUBE_START + cubeIndex;
}

/**
 * The SGR parameters for a colour of the text or of its background, or "" if it cannot be shown.
 */
export function colourCode(
  colour: Colour,
  of: "foreground" | "background",
  depth: ColourDepth,
): string {
  if (depth === 1) return "";
  if (typeof colour === "string") {
    const code = FIRST_CODE[of] + NAMES.findIndex((name) => colour.endsWith(name));
    return `${colour.startsWith("bright") ? code + BRIGHT_OFFSET : code}`;
  }
  const numbered = FIRST_CODE[of] + NUMBERED_OFFSET;
  if (depth === 24) return `${numbered};2;${channelsOf(colour).join(";")}`;
  if (depth === 8) return `${numbered};5;${nearestOf256(colour)}`;
  return "";
}
