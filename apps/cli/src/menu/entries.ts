import { loadAllGames } from "../catalog.js";
import { reseat } from "../commands/resume.js";
import { nameOf } from "@games/table";
import type { Table } from "../play/table.js";
import { listSaves } from "../saves/folders.js";
import { openSave } from "../saves/open.js";
import { Form } from "./form.js";

/** A line of the first menu: a game to go on with, or one to set up. */
export interface Entry {
  readonly label: string;
  readonly help: string;
  readonly next: Table | Form;
}

const UNFINISHED_OFFERED = 3;

async function unfinished(file: string): Promise<Entry[]> {
  try {
    const table = reseat(await openSave(file), {});
    const { match } = table;
    const help = `${nameOf(match, 1)} against ${nameOf(match, 2)}.`;
    return [
      {
        label: `Continue ${match.definition.title}, move ${match.record.moves.length + 1}`,
        help,
        next: table,
      },
    ];
  } catch {
    return []; // it needs flags or mending, and `games resume FILE` says which
  }
}

export async function listEntries(): Promise<Entry[]> {
  const saved = await Promise.all(
    listSaves("unfinished").slice(0, UNFINISHED_OFFERED).map(unfinished),
  );
  const games = (await loadAllGames()).map((definition) => ({
    label: definition.title,
    help: definition.rules,
    next: new Form(definition),
  }));
  return [...saved.flat(), ...games];
}
