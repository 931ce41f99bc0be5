export function linesOf(text: string): string[] {
  const lines = text.split(/\r\n|\r|\n/);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

export const scriptOf = (lines: readonly string[]): string =>
  lines.map((line) => `${line}\n`).join("");

/** A few names for a message: "a, b, c and 4 more". */
export function listOf(names: readonly string[], most = 3): string {
  const shown = names.slice(0, most).join(", ");
  return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}

/** How many lines two outputs start with in common. */
export function commonLength(one: readonly string[], other: readonly string[]): number {
  const at = one.findIndex((line, place) => line !== other[place]);
  return at === -1 ? one.length : at;
}

export const escapePattern = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A line of an output, for a message. It is null where that output has ended. */
export const quoteLine = (line: string | null | undefined): string =>
  typeof line === "string" ? JSON.stringify(line) : "nothing";
