/** What can be typed in place of a move, on the full screen and line by line alike. */
export const WORDS = {
  undo: "take back your last move",
  redo: "play it again",
  hint: "show the best move that the computer can find",
  moves: "list the legal moves",
  history: "list the moves so far",
  rematch: "start again, with the seats swapped",
  help: "show the rules and these words",
  quit: "leave; every move is already saved",
} as const;

export type Word = keyof typeof WORDS;

const SHORT = new Map([
  ["?", "help"],
  ["q", "quit"],
  ["exit", "quit"],
  ["u", "undo"],
]);

export function wordOf(line: string): Word | undefined {
  const typed = line.trim().toLowerCase();
  const word = SHORT.get(typed) ?? typed;
  return Object.hasOwn(WORDS, word) ? (word as Word) : undefined;
}

export const describeWords = (): string[] =>
  Object.entries(WORDS).map(([word, does]) => `  ${word.padEnd(9)}${does}`);
