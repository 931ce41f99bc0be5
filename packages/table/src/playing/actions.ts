/** What a seat can do at a table, as plain JSON. */
export type Action =
  /** One of the snapshot's `legalMoves`. */
  | { readonly type: "move"; readonly move: string }
  /** A move as a person typed it. */
  | { readonly type: "typed"; readonly text: string }
  /** Asks why a typed move would be refused. It is never played. */
  | { readonly type: "check"; readonly text: string }
  /** In a remote game, `undo` and `rematch` ask for the other's consent, or give it. */
  | { readonly type: "undo" | "redo" | "resign" | "rematch" }
  /** Offers a draw, or accepts the other player's offer. */
  | { readonly type: "draw" }
  /** Says no to the other player's offer or request. */
  | { readonly type: "decline" };

/** What came of an action. */
export interface Reply {
  /** Present when nothing has changed. */
  readonly refused?: "illegal-move" | "out-of-turn" | "game-over" | "nothing-to-do" | undefined;
  /** For the one who acted. A refusal always has one. */
  readonly message?: string | undefined;
}

export const isMove = ({ type }: Action): boolean => type === "move" || type === "typed";

/** The refusal of an action that is no mistake, but has nothing to act on. */
export const nothingToDo = (message: string): Reply => ({ refused: "nothing-to-do", message });

/** The refusal of an action that was made for an earlier position. */
export const MOVED_ON: Reply = {
  refused: "out-of-turn",
  message: "The game moved on before that arrived, so it was not done.",
};
