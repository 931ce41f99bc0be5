/** Where a reference solution sends what it has to say about the current line. */
export interface Transcript {
  /** The problem's own output. */
  print(text: string): void;
  /** A remark that does not change the exit status. */
  note(message: string): void;
  /** The input is at fault. */
  error(message: string): void;
}

/** One run of a problem's reference solution, fed a line at a time. */
export interface Session {
  /** False once it wants no more input. */
  feed(line: string): boolean;
  /** The input ended while it wanted more. */
  end?(): void;
}

/** Starts a reference solution, which may print something at once. */
export type StartSession = (transcript: Transcript) => Session;
