/** The games of this site: the built-in ones, and perhaps one that `games web FILE` has added. */
import type { AnyDefinition } from "@games/core";
import { GAME_IDS, loadBuiltInGame, type Catalog } from "@games/table";
import { checkDefinition } from "@games/table/internal";

/** Where a game that is not built in can be fetched. */
export interface OwnGame {
  readonly id: string;
  /** The whole address of its module. */
  readonly script: string;
}

async function importOwn({ script }: OwnGame): Promise<AnyDefinition> {
  const module = (await import(script)) as { default?: Record<string, unknown> };
  return checkDefinition(module.default);
}

export function catalogWith(own: OwnGame | undefined): Catalog {
  return {
    ids: own ? [own.id, ...GAME_IDS] : GAME_IDS,
    load: (id) => (id === own?.id ? importOwn(own) : loadBuiltInGame(id)),
  };
}
