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

/** A typed word that is not a move. */
export type Word = keyof typeof WORDS;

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

/** A line of help for each word. */
export function describeWords(): string[] {
  return Object.entries(WORDS).map(([word, does]) => `  ${word.padEnd(9)}${does}`);
}
