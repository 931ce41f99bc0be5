import { programOf } from "@games/table/internal";
/** How bots and engines play, from the command line. */
export interface ProgramFlags {
  /** In milliseconds. */
  readonly moveTime?: number | undefined;
  readonly uciOption?: readonly (readonly [name: string, value: string])[] | undefined;
}

/** Throws if options are given and no player is an engine. `playerFlag` is how one is named. */
export function checkUciOptions(
  { uciOption }: ProgramFlags,
  players: readonly string[],
  playerFlag: string,
): void {
  const hasEngine = players.some((player) => programOf(player)?.protocol === "uci");
  if (uciOption === undefined || hasEngine) return;
  throw new Error(`--uci-option needs a UCI engine; name one as uci:<command> with ${playerFlag}`);
}
