/** How seated programs play, from the command line. */
export interface ProgramFlags {
  /** In milliseconds. */
  readonly moveTime?: number | undefined;
  readonly uciOption?: readonly (readonly [name: string, value: string])[] | undefined;
}
