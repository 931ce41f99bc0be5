import type { MoverInfo } from "../playing/snapshot.js";

/** A typed word that is not a move. */
export type Word =
  | "undo"
  | "redo"
  | "hint"
  | "moves"
  | "history"
  | "flip"
  | "draw"
  | "resign"
  | "rematch"
  | "help"
  | "quit"
  | "decline";

/** What can be typed in place of a move on every screen, with the help for each. */
const WORDS: Readonly<Record<Word, string>> = {
  undo: "take back your last move",
  redo: "play it again",
  hint: "show the best move that the computer can find",
  moves: "list the legal moves",
  history: "list the moves so far",
  flip: "turn the board round",
  draw: "offer a draw, or accept one",
  decline: "say no to an offer",
  resign: "give the game up",
  rematch: "start again, with the seats swapped",
  help: "show the rules and these words",
  quit: "leave; every move is already saved",
};

/** Where the help differs in a remote game. A word without help is not listed. */
const REMOTE_WORDS = {
  undo: "ask to take back your last move, or let your friend",
  redo: "",
  hint: "",
  rematch: "ask for another game, or agree to one",
  decline: "say no to what your friend has asked",
};

const HELP_COLUMN_WIDTH = 9;

const ALIASES = new Map([
  ["?", "help"],
  ["q", "quit"],
  ["exit", "quit"],
  ["u", "undo"],
]);

/**
 * A game may have a move with one of these names, such as `draw` in a card game. The move then wins
 * over the word.
 */
const ALSO_MOVE_NAMES: readonly string[] = ["flip", "draw", "decline", "resign"];

function isLegalMove(typed: string, { legalMoves, typedMoves }: MoverInfo): boolean {
  return [...legalMoves, ...typedMoves].some((move) => move.toLowerCase() === typed);
}

/** The word that a line is, if any. `turn` is the mover's, where somebody is to move. */
export function wordOf(line: string, turn?: MoverInfo): Word | undefined {
  const typed = line.trim().toLowerCase();
  const word = ALIASES.get(typed) ?? typed;
  if (turn && ALSO_MOVE_NAMES.includes(word) && isLegalMove(word, turn)) return undefined;
  return Object.hasOwn(WORDS, word) ? (word as Word) : undefined;
}

/** A line of help for each word. */
export function describeWords(isRemote = false): string[] {
  const words: Record<string, string> = isRemote ? { ...WORDS, ...REMOTE_WORDS } : WORDS;
  return Object.entries(words)
    .filter(([, help]) => help !== "")
    .map(([word, help]) => `  ${word.padEnd(HELP_COLUMN_WIDTH)}${help}`);
}
