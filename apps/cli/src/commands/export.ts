import { nameOf } from "@games/table/internal";
import { write } from "../io/output.js";
import { openNamedOrLast, type FileFlags } from "../saves/open.js";

export async function exportGame(file: string | undefined, flags: FileFlags): Promise<void> {
  const { match } = await openNamedOrLast(file, flags);
  const { definition, record } = match;
  const [first, second] = record.names ?? [];
  const players = [first || nameOf(record, 1), second || nameOf(record, 2)] as const;
  const text = definition.exportGame?.(match.game, players, record);
  if (text === undefined) {
    throw new Error(`${definition.title} has no standard format to export to`);
  }
  write(text);
}
