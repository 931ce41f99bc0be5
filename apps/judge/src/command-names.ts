/** The commands of `program.ts`. Any other single word is the name of a script to replay. */
export const COMMAND_NAMES: readonly string[] = [
  "check",
  "grade",
  "serve",
  "submit",
  "init",
  "verify",
  "generate",
  "explain",
  "help",
];
