/** Getting a new or a saved game ready to be played. */
import { Match, type AnyDefinition, type ChosenOptions } from "@games/core";
import { quote, reasonOf } from "@games/core/text";
import type { GameSetUp, TimeControl } from "@games/table";
import { builtInId, checkPlayer, programOf } from "@games/table/internal";
import { freshSeed } from "../io/seed.js";
import { hostedAs } from "../saves/hosted.js";
import type { Opened } from "../saves/open.js";
import { SaveFile } from "../saves/save-file.js";

/** A game that is safe to start: any bot or engine in it was named on the command line. */
export interface PreparedGame {
  /** What `loadGame` was given. */
  readonly source: string;
  readonly match: Match;
  readonly file: SaveFile;
  readonly choices?: ChosenOptions;
  readonly clock?: TimeControl | undefined;
  /** For a game whose file must be brought up to date before any move is made. */
  readonly savesAtOnce?: boolean;
}

export interface PlayerFlags {
  readonly p1?: string;
  readonly p2?: string;
}

/** Throws if the choices make no game. */
export function prepareNew(
  source: string,
  definition: AnyDefinition,
  { players, choices, clock, names }: GameSetUp,
  seed = freshSeed(),
): PreparedGame {
  const match = Match.start(definition, { seed, players, names, choices });
  return { source: builtInId(source) ?? source, match, file: new SaveFile(), choices, clock };
}

/**
 * Prepares a saved game to be continued. If the flags change a player, the game counts as assisted.
 */
export function prepareSaved(opened: Opened, flags: PlayerFlags): PreparedGame {
  const { file, source, match, isForeign } = opened;
  const { definition, record } = match;
  if (hostedAs(file)) {
    throw new Error(`${file}: a hosted game goes on only with games host --resume`);
  }
  const seat = (saved: string, flag: "p1" | "p2"): string => {
    const given = flags[flag];
    if (given !== undefined) return checkPlayer(definition, given);
    try {
      const program = programOf(saved);
      if (!program) return checkPlayer(definition, saved);
      const kind = program.protocol === "bot" ? "bot" : "engine";
      throw new Error(
        `it was played against ${quote(saved)}, and a file's commands are never run; give the ${kind} again with --${flag}`,
      );
    } catch (error) {
      throw new Error(`${file}: ${reasonOf(error)}`, { cause: error });
    }
  };
  const players = [seat(record.players[0], "p1"), seat(record.players[1], "p2")] as const;
  const isSame = players.every((player, at) => player === record.players[at]);
  const seated = isSame ? match : Match.resume(definition, { ...record, players, assisted: true });
  // Another program's file is never written to, so its game goes on in the data folder.
  return { source, match: seated, file: new SaveFile(isForeign ? undefined : file) };
}
