/** Where a reference solution sends what it has to say about the current line. */
export interface Transcript {
  /** The problem's own output. */
  print(text: string): void;
  /** A remark that does not change the exit status. */
  note(message: string): void;
  /** Reports a mistake in the input. */
  error(message: string): void;
}

/** One run of a problem's reference solution, fed a line at a time. */
export interface Session {
  /** Takes the next line of input. Returns false once it wants no more. */
  feed(line: string): boolean;
  /** Called if the input ends while the session still wants more. */
  end?(): void;
}

/** Starts a reference solution, which may print something at once. */
export type StartSession = (transcript: Transcript) => Session;
