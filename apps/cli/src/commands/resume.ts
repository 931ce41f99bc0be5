import { Match } from "@games/core";
import { quote, reasonOf } from "@games/core/text";
import { checkPlayer, engineCommand } from "@games/table";
import { sitDown } from "../play/sit-down.js";
import { Table } from "../play/table.js";
import { openNamedOrLast, type Opened } from "../saves/open.js";
import { SaveFile } from "../saves/save-file.js";
import type { DisplayFlags } from "../screen/terminal.js";

export interface ResumeFlags extends DisplayFlags {
  readonly p1?: string;
  readonly p2?: string;
  readonly game?: string;
}

/** A game whose players change halfway counts as assisted. */
export function reseat({ file, source, match }: Opened, flags: ResumeFlags): Table {
  const { definition, record } = match;
  const seat = (saved: string, flag: "p1" | "p2"): string => {
    const given = flags[flag];
    if (given !== undefined) return checkPlayer(definition, given);
    try {
      if (engineCommand(saved) === undefined) return checkPlayer(definition, saved);
      throw new Error(
        `it was played against ${quote(saved)}, and a file's commands are never run; give the engine again with --${flag}`,
      );
    } catch (error) {
      throw new Error(`${file}: ${reasonOf(error)}`, { cause: error });
    }
  };
  const players = [seat(record.players[0], "p1"), seat(record.players[1], "p2")] as const;
  const assisted = record.assisted || players.some((player, at) => player !== record.players[at]);
  return new Table(
    source,
    Match.resume(definition, { ...record, players, assisted }),
    new SaveFile(file),
  );
}

export async function resume(file: string | undefined, flags: ResumeFlags): Promise<void> {
  await sitDown(reseat(await openNamedOrLast(file, flags.game, "unfinished"), flags), flags);
}
