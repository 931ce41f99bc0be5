import { Match } from "@games/core";
import { moveLabel } from "../presenting/scene.js";

/** The moves as people read them, played from the match's position. The match is left as it is. */
export function spellLine({ definition, game }: Match, line: readonly string[]): string[] {
  const position = game.clone();
  return line.map((move) => {
    const text = definition.notation.format(position, move);
    position.executeMove(move);
    return text;
  });
}

/** The line that shows a mistake, to step through. Its first move is on the board at once. */
export class ShownLine {
  /** The game after the moves that have been shown. */
  readonly position: Match;
  readonly #moves: readonly string[];
  readonly #texts: readonly string[];
  #shown = 0;

  /** `before` is the position before the mistake, and is not changed. */
  constructor(before: Match, moves: readonly string[]) {
    const view = before.view();
    this.position = Match.resume(before.definition, before.record);
    this.#moves = moves;
    this.#texts = spellLine(before, moves).map((text) => moveLabel(view, text));
    this.stepForward();
  }

  /** The whole line, with the move that is on the board in brackets. */
  get caption(): string {
    const texts = this.#texts.map((text, at) => (at + 1 === this.#shown ? `[${text}]` : text));
    return `The line: ${texts.join(" ")}`;
  }

  /** Shows the next move. Returns false if the line is already at its end. */
  stepForward(): boolean {
    const move = this.#moves[this.#shown];
    if (move === undefined) return false;
    this.position.play(move);
    this.#shown++;
    return true;
  }

  /** Takes a move back. Returns false if the line is already at its first move. */
  stepBack(): boolean {
    if (this.#shown <= 1) return false;
    this.position.undo();
    this.#shown--;
    return true;
  }
}
