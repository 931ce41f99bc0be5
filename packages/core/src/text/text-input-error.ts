/** Input that cannot be read as text. The message starts with the line, where there is one. */
export class TextInputError extends Error {
  /** Tells this error from others. */
  override readonly name = "TextInputError";

  constructor(
    /** What is wrong with it. */
    readonly code: "unknown-encoding" | "undecodable" | "not-text" | "line-too-long",
    message: string,
  ) {
    super(message);
  }
}
