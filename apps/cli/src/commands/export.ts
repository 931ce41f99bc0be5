import { nameOf } from "@games/table";
import { write } from "../io/output.js";
import { openNamedOrLast } from "../saves/open.js";

export async function exportGame(
  file: string | undefined,
  flags: { game?: string },
): Promise<void> {
  const { match } = await openNamedOrLast(file, flags.game, "unfinished", "finished");
  const { definition, record } = match;
  const text = definition.exportGame?.(match.game, [nameOf(record, 1), nameOf(record, 2)], record);
  if (text === undefined)
    throw new Error(`${definition.title} has no standard format to export to`);
  write(text);
}
