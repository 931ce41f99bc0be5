/** Thrown when a game, an opponent or a solver cannot be made with the options that were given. */
export class SetUpError extends RangeError {
  /** Tells this error from others, also where two copies of this package are loaded. */
  override readonly name = "SetUpError";
  /**
   * - `unknown-option`: an option's name is misspelt.
   * - `bad-option`: an option's value is not allowed, alone or beside the others.
   * - `bad-position`: the position to start from cannot be read, or is impossible.
   * - `no-room`: the pieces do not fit on the board.
   * - `bad-limit`: a search's budget is not a number, or is out of range.
   */
  readonly code: "unknown-option" | "bad-option" | "bad-position" | "no-room" | "bad-limit";

  constructor(code: SetUpError["code"], message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
