import { write } from "../io/output.js";
import { nameOf } from "@games/table";
import { openNamedOrLast } from "../saves/open.js";

export async function exportGame(
  file: string | undefined,
  flags: { game?: string },
): Promise<void> {
  const { match } = await openNamedOrLast(file, flags.game, "unfinished", "finished");
  const text = match.definition.exportGame?.(match.game, [nameOf(match, 1), nameOf(match, 2)]);
  if (text === undefined)
    throw new Error(`${match.definition.title} has no standard format to export to`);
  write(text);
}
