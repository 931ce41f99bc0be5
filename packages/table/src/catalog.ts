import type { AnyDefinition } from "@games/core";
import { quote, suggest } from "@games/core/text";

/** Every game, loaded only when it is wanted. Adding a game is one line here. */
const GAMES = new Map<string, () => Promise<AnyDefinition>>([
  ["connect-four", async () => (await import("@games/grid/connect-four")).connectFour],
  ["tic-tac-toe", async () => (await import("@games/grid/tic-tac-toe")).ticTacToe],
  ["battleship", async () => (await import("@games/battleship")).battleship],
  ["othello", async () => (await import("@games/grid/othello")).othello],
  ["checkers", async () => (await import("@games/grid/checkers")).checkers],
  ["chess", async () => (await import("@games/grid/chess")).chess],
  ["nim", async () => (await import("@games/grid/nim")).nim],
  ["monsters", async () => (await import("@games/monsters")).monstersDuel],
]);

/** The built-in games, in the order of a menu. */
export const GAME_IDS: readonly string[] = [...GAMES.keys()];

/** Other names that people know the games by. A record never holds one. */
const ALIASES = new Map([
  ["connect4", "connect-four"],
  ["reversi", "othello"],
  ["draughts", "checkers"],
]);

/** The id of the built-in game with this id or alias, such as `othello` for `reversi`. */
export function builtInId(name: string): string | undefined {
  return GAMES.has(name) ? name : ALIASES.get(name);
}

/** Loads a game by its id or alias. Rejects an unknown one, and suggests the nearest id. */
export async function loadBuiltInGame(id: string): Promise<AnyDefinition> {
  const load = GAMES.get(builtInId(id) ?? id);
  if (load) return load();
  const hint = suggest(id, GAME_IDS) ?? `the games are ${GAME_IDS.join(", ")}`;
  throw new Error(`unknown game ${quote(id)}; ${hint}`);
}

/** The games that an app offers. */
export interface Catalog {
  /** The games' ids, in the order of a menu. */
  readonly ids: readonly string[];
  /** Loads a game. It rejects an id that is not in `ids`. */
  readonly load: (id: string) => Promise<AnyDefinition>;
}

export const BUILT_IN_GAMES: Catalog = { ids: GAME_IDS, load: loadBuiltInGame };
