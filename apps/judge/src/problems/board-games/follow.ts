/** Following a lab script move by move, to explain it or to cut it. */
import { describeResult, type PlayableGame } from "@games/core";
import { quote, splitWords } from "@games/core/text";
import type { Step } from "@games/grader/authoring";
import { ConnectFourGame, labSession, TicTacToeGame } from "@games/grid";

export const WORDS = {
  question: "The driver first asks which game to play",
  board:
    "1 is tic-tac-toe and any other number Connect Four; the board's spaces, bars and hyphens are exact",
  move: "A valid move shows on the board, and the game goes on until a line is made or the board is full",
  "invalid move":
    'A move that breaks the notation, the turn order or the board gets "Invalid move!"',
  win: "An unbroken line across, down or diagonally wins, and whoever moved first is Player 1",
  draw: "A full board without a line is a draw",
} as const;

export type Topic = keyof typeof WORDS;

export const GAME_NAMES = ["Tic-tac-toe", "Connect Four"] as const;

export const gameFor = (choice: string): TicTacToeGame | ConnectFourGame =>
  Number(choice) === 1 ? new TicTacToeGame() : new ConnectFourGame();

function play(game: PlayableGame, move: string): { topic: Topic; detail: string } {
  const reason = game.whyInvalid(move);
  if (reason !== undefined) {
    return { topic: "invalid move", detail: `${quote(move)} is invalid: ${reason}` };
  }
  const played = `Player ${game.currentPlayer()} plays ${move}`;
  game.executeMove(move);
  if (!game.gameOver()) return { topic: "move", detail: `${played}, which makes no line` };
  if (game.determineWinner() === 0) {
    return {
      topic: "draw",
      detail: `${played} and fills the board: ${describeResult({ winner: 0 })}`,
    };
  }
  return { topic: "win", detail: `${played} and makes a line` };
}

/**
 * Gives the rule's name for each printed line. The last move prints a board and then the result.
 * The board counts under "move", and only the result line under "win" or "draw".
 */
function ruleNames(game: PlayableGame | undefined, topic: Topic): (printed: string) => string {
  if (!game) return () => topic;
  const name = GAME_NAMES[game instanceof TicTacToeGame ? 0 : 1];
  const result = game.gameOver() ? describeResult({ winner: game.determineWinner() }) : undefined;
  return (printed) => `${name}: ${result === undefined || printed === result ? topic : "move"}`;
}

function explainer(): (line: string | undefined) => Step {
  let game: PlayableGame | undefined;
  return (line = "") => {
    let topic: Topic = game ? "move" : "question";
    const details: string[] = [];
    for (const word of splitWords(line)) {
      if (game?.gameOver()) break;
      if (game) {
        const step = play(game, word);
        topic = step.topic;
        details.push(step.detail);
      } else {
        game = gameFor(word);
        topic = "board";
      }
    }
    const picture = game?.displayBoard();
    return { topic, rule: WORDS[topic], details, picture, ruleOf: ruleNames(game, topic) };
  };
}

export const LIVE = { session: labSession, follow: explainer };

/** A script is a choice and then one move a line, up to the end of the game. */
export function makeValid([choice = "", ...moves]: readonly string[]): string[] | undefined {
  if (!/^-?\d{1,9}$/.test(choice)) return undefined;
  const game = gameFor(choice);
  const kept = [choice];
  for (const move of moves) {
    if (!/^\S+$/.test(move)) return undefined;
    kept.push(move);
    game.executeMove(move);
    if (game.gameOver()) return kept;
  }
  return undefined;
}
