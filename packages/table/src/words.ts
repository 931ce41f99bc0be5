import type { MoverInfo } from "./snapshot.js";

/** What can be typed in place of a move, on every screen. */
const WORDS = {
  undo: "take back your last move",
  redo: "play it again",
  hint: "show the best move that the computer can find",
  moves: "list the legal moves",
  history: "list the moves so far",
  flip: "turn the board round",
  draw: "offer a draw, or accept one",
  resign: "give the game up",
  rematch: "start again, with the seats swapped",
  help: "show the rules and these words",
  quit: "leave; every move is already saved",
} as const;

/** A typed word that is not a move. `decline` is one only between people who are apart. */
export type Word = keyof typeof WORDS | "decline";

const WORDS_APART = {
  undo: "ask to take back your last move, or let your friend",
  redo: "",
  hint: "",
  rematch: "ask for another game, or agree to one",
  decline: "say no to what your friend has asked",
};

const SHORT = new Map([
  ["?", "help"],
  ["q", "quit"],
  ["exit", "quit"],
  ["u", "undo"],
]);

/** These are likely names for moves, as in a card game, and there the move comes first. */
const ALSO_MOVE_NAMES: readonly string[] = ["flip", "draw", "resign"];

function isMove(typed: string, { legalMoves, typedMoves }: MoverInfo): boolean {
  return [...legalMoves, ...typedMoves].some((move) => move.toLowerCase() === typed);
}

/** The word that a line is, if any. `turn` is the mover's, where somebody is to move. */
export function wordOf(line: string, turn?: MoverInfo): Word | undefined {
  const typed = line.trim().toLowerCase();
  const word = SHORT.get(typed) ?? typed;
  if (turn && ALSO_MOVE_NAMES.includes(word) && isMove(word, turn)) return undefined;
  return Object.hasOwn(WORDS, word) ? (word as Word) : undefined;
}

/** The same between people who are apart. */
export function wordApartOf(line: string, turn?: MoverInfo): Word | undefined {
  const declines = line.trim().toLowerCase() === "decline" && !(turn && isMove("decline", turn));
  return declines ? "decline" : wordOf(line, turn);
}

/** A line of help for each word. */
export function describeWords(isApart = false): string[] {
  const words: Record<string, string> = isApart ? { ...WORDS, ...WORDS_APART } : WORDS;
  return Object.entries(words).flatMap(([word, does]) =>
    does ? `  ${word.padEnd(9)}${does}` : [],
  );
}
