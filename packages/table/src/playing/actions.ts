/** What a seat can do at a table, as plain JSON. */
export type Action =
  /** One of the snapshot's `legalMoves`. */
  | { readonly type: "move"; readonly move: string }
  /** A move as a person typed it. */
  | { readonly type: "typed"; readonly text: string }
  /** Asks why a typed move would be refused. It is never played. */
  | { readonly type: "check"; readonly text: string }
  /**
   * In a remote game, `undo` and `rematch` ask the other player to agree, or agree to their
   * request.
   */
  | { readonly type: "undo" | "redo" | "resign" | "rematch" }
  /** Offers a draw, or accepts the other player's offer. */
  | { readonly type: "draw" }
  /** Says no to the other player's offer or request. */
  | { readonly type: "decline" };

/** What came of an action. */
export interface Reply {
  /** Why the action was refused. If this is present, nothing has changed. */
  readonly refused?: "illegal-move" | "out-of-turn" | "game-over" | "nothing-to-do" | undefined;
  /** A message for the player who acted. A refusal always has one. */
  readonly message?: string | undefined;
}

export const isMove = ({ type }: Action): boolean => type === "move" || type === "typed";

/**
 * Refuses an action that is allowed but has nothing to work on, such as an undo before any move.
 */
export const nothingToDo = (message: string): Reply => ({ refused: "nothing-to-do", message });

/** The refusal of an action that was made for an earlier position. */
export const MOVED_ON: Reply = {
  refused: "out-of-turn",
  message: "The game moved on before that arrived, so it was not done.",
};
