/** Showing and naming the characters that people cannot see, or cannot tell apart. */

const ACTS_ON_TERMINAL = /[^\P{Cc}\n\t]|[\u2028-\u202e\u2066-\u2069]/gu;
const INVISIBLE = /[\p{Cc}\p{Cf}]|[^\P{Z} ]/gu;
/**
 * Invisible characters that belong in a name: a joiner inside an emoji or inside a Persian or Hindi
 * word, and the tag letters that make up a region's flag emoji.
 */
const JOINING =
  /(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{M}\p{Lo}])[\u200c-\u200d](?=[\p{Extended_Pictographic}\p{Lo}])|\u{1f3f4}[\u{e0061}-\u{e007a}]{2,7}\u{e007f}/u;
const JOINED_OR_INVISIBLE = new RegExp(`(${JOINING.source})|${INVISIBLE.source}`, "gu");
const QUOTED_LENGTH = 40;

// Each character of the first string looks like the one at the same place in the second.
const IMITATORS = "аеорсухіјѕкАВЕКМНОРСТХУІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧον‐‑‒–—−‘’“”";
const IMITATED = "aeopcyxijskABEKMHOPCTXYIJSABEZHIKMNOPTYXov------''\"\"";
const IMITATOR = new RegExp(`[${IMITATORS}]`, "g");

const NAMES: Readonly<Record<string, string>> = {
  " ": "a space",
  "\t": "a tab",
  "\r": "a carriage return",
  "\u00a0": "a no-break space",
  "\ufeff": "a byte order mark",
  "\ufffd": "a byte that is not UTF-8",
  "-": "a hyphen",
  "–": "an en dash",
  "—": "an em dash",
  "−": "a minus sign",
};

function codePoint(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

/**
 * Makes text safe to print. A control character, which a terminal would obey, becomes `<U+001B>`.
 */
export function printable(text: string): string {
  return text.replace(ACTS_ON_TERMINAL, (character) => `<${codePoint(character)}>`);
}

/** Text with everything invisible spelled out, line breaks and odd spaces included. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, (character) => `<${codePoint(character)}>`);
}

/**
 * Like `visible`, but for a person's name. It keeps the joiners that emoji and some scripts need.
 */
export function visibleName(name: string): string {
  return name.replace(JOINED_OR_INVISIBLE, (found, joined?: string) => joined ?? visible(found));
}

/** A character for a message: `"x"`, `an en dash (U+2013)`, `the Cyrillic "е" (U+0435)`. */
export function nameCharacter(character: string): string {
  const kind = describeCharacter(character);
  const isAscii = character <= "~";
  if (character in NAMES) return isAscii ? kind : `${kind} (${codePoint(character)})`;
  const shown = `"${visible(character)}"`;
  if (isAscii) return shown;
  return `${kind.startsWith("U+") ? "" : `the ${kind} `}${shown} (${codePoint(character)})`;
}

/** A user's word for a message: quoted, cut short, with its invisible characters spelled out. */
export function quote(text: string): string {
  const shown = Array.from(text.slice(0, 2 * QUOTED_LENGTH))
    .slice(0, QUOTED_LENGTH)
    .join("");
  return `"${visible(shown)}${shown.length < text.length ? "…" : ""}"`;
}

/** Says what a character is, in words that can follow "is": "Cyrillic", "an en dash", "U+00AD". */
export function describeCharacter(character: string): string {
  if (/\p{Script=Cyrillic}/u.test(character)) return "Cyrillic";
  if (/\p{Script=Greek}/u.test(character)) return "Greek";
  if (/[a-z]/i.test(character)) return "Latin";
  return NAMES[character] ?? codePoint(character);
}

/**
 * Reduces text to how it looks. A Latin "a" and a Cyrillic "а" give the same result, for example.
 */
export function appearance(text: string): string {
  return text
    .normalize("NFKC")
    .replace(INVISIBLE, "")
    .replace(IMITATOR, (character) => IMITATED.charAt(IMITATORS.indexOf(character)));
}
