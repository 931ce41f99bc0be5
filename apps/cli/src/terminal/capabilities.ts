/** What the terminal can show, and what its user wants shown. */
import type { ColourDepth } from "./colours.js";

export interface DisplayFlags {
  readonly plain?: true;
  readonly ascii?: true;
  readonly animation?: boolean;
}

export interface Capabilities {
  readonly depth: ColourDepth;
  readonly unicode: boolean;
  readonly animation: boolean;
}

export function hasFullScreen({ plain }: DisplayFlags): boolean {
  return !plain && process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
}

function colourDepth(): ColourDepth {
  const { NO_COLOR, TERM, COLORTERM, TERM_PROGRAM, TERM_PROGRAM_VERSION } = process.env;
  if (NO_COLOR) return 1;
  // Node would take an empty NO_COLOR, or a variable called CI, to mean no colour.
  const depth = process.stdout.getColorDepth({
    TERM,
    COLORTERM,
    TERM_PROGRAM,
    TERM_PROGRAM_VERSION,
  });
  return depth === 8 || depth === 24 ? depth : 4;
}

/** What the terminal can show. A flag or a setting can turn a feature off. */
export function capabilitiesOf(
  flags: DisplayFlags,
  settings: { ascii: boolean; animation: boolean },
): Capabilities {
  const { LC_ALL, LC_CTYPE, LANG } = process.env;
  const locale = [LC_ALL, LC_CTYPE, LANG].find(Boolean);
  const isUtf8 = locale === undefined || /utf-?8/i.test(locale);
  return {
    depth: colourDepth(),
    unicode: isUtf8 && !flags.ascii && !settings.ascii,
    animation: flags.animation !== false && settings.animation,
  };
}

export const hasColour = ({ depth }: Capabilities): boolean => depth > 1;

/** Whether the terminal has 256 colours or more. */
export const has256Colours = ({ depth }: Capabilities): boolean => depth >= 8;

/**
 * Whether pictures can be made of coloured blocks. Otherwise letters and brackets tell everything.
 */
export const canPaint = (capabilities: Capabilities): boolean =>
  capabilities.unicode && has256Colours(capabilities);
