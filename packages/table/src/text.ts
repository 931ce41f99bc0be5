/** Small text helpers that many of the table's messages use. */

/** The text with its first letter in upper case. */
export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** With a capital letter and a full stop. */
export const asSentence = (text: string): string => `${capitalise(text)}.`;

/** What follows a move that had an outcome, such as ": hit", and otherwise nothing. */
export const outcomeSuffix = (outcome: string | undefined): string =>
  outcome ? `: ${outcome}` : "";
