/** Colours, and the codes that give the nearest one on a terminal. */

const NAMES = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"] as const;
type Name = (typeof NAMES)[number];

/** A number is 0xRRGGBB. A name is one of the terminal's own 16, which suit its theme. */
export type Colour = number | Name | `bright ${Name}`;

/** In bits, as Node counts: 4 is the 16 names, and 8 is 256 colours. */
export type ColourDepth = 1 | 4 | 8 | 24;

/** The levels of red, green and blue in the cube of the 256 colours, which starts at 16. */
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const CUBE_START = 16;
const GREYS_START = 232;
const GREY_COUNT = 24;

const channelsOf = (rgb: number): [number, number, number] => [
  rgb >> 16,
  (rgb >> 8) & 255,
  rgb & 255,
];

/** `share` of the way from one colour to the other. Names do not mix, so the nearer one is taken. */
export function blend(from: Colour, to: Colour, share: number): Colour {
  if (typeof from !== "number" || typeof to !== "number") return share < 0.5 ? from : to;
  const targets = channelsOf(to);
  return channelsOf(from).reduce(
    (rgb, level, at) => (rgb << 8) | Math.round(level + ((targets[at] ?? level) - level) * share),
    0,
  );
}

function nearestOf256(rgb: number): number {
  const channels = channelsOf(rgb);
  const distances = (level: number): number[] => CUBE_LEVELS.map((each) => Math.abs(each - level));
  let cubeIndex = 0;
  let cubeError = 0;
  for (const level of channels) {
    const error = Math.min(...distances(level));
    cubeIndex = 6 * cubeIndex + distances(level).indexOf(error);
    cubeError += error ** 2;
  }
  const mean = (channels[0] + channels[1] + channels[2]) / 3;
  const greyIndex = Math.max(0, Math.min(GREY_COUNT - 1, Math.round((mean - 8) / 10)));
  const greyError = channels.reduce((sum, level) => sum + (level - 8 - 10 * greyIndex) ** 2, 0);
  return greyError < cubeError ? GREYS_START + greyIndex : CUBE_START + cubeIndex;
}

/** The SGR parameters for a colour of the text or of its background, or "" if it cannot be shown. */
export function colourCode(colour: Colour, of: "ink" | "paper", depth: ColourDepth): string {
  const base = of === "ink" ? 30 : 40;
  if (depth === 1) return "";
  if (typeof colour === "string") {
    const index = NAMES.findIndex((name) => colour.endsWith(name));
    return `${base + index + (colour.startsWith("bright") ? 60 : 0)}`;
  }
  if (depth === 24) return `${base + 8};2;${channelsOf(colour).join(";")}`;
  return depth === 8 ? `${base + 8};5;${nearestOf256(colour)}` : "";
}
