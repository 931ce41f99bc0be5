import { nameOf } from "@games/table";
import { write } from "../io/output.js";
import { openNamedOrLast, type FileFlags } from "../saves/open.js";

export async function exportGame(file: string | undefined, flags: FileFlags): Promise<void> {
  const { match } = await openNamedOrLast(file, flags, "unfinished", "finished");
  const { definition, record } = match;
  const text = definition.exportGame?.(match.game, [nameOf(record, 1), nameOf(record, 2)], record);
  if (text === undefined)
    throw new Error(`${definition.title} has no standard format to export to`);
  write(text);
}
