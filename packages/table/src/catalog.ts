import type { AnyDefinition } from "@games/core";
import { quote, suggest } from "@games/core/text";

/** Every game, loaded only when it is wanted. Adding a game is one line here. */
const GAMES = new Map<string, () => Promise<AnyDefinition>>([
  ["connect-four", async () => (await import("@games/grid")).connectFour],
  ["tic-tac-toe", async () => (await import("@games/grid")).ticTacToe],
  ["battleship", async () => (await import("@games/battleship")).battleship],
  ["othello", async () => (await import("@games/grid")).othello],
  ["checkers", async () => (await import("@games/grid")).checkers],
  ["chess", async () => (await import("@games/grid/chess")).chess],
  ["nim", async () => (await import("@games/grid")).nim],
  ["monsters", async () => (await import("@games/monsters")).monstersDuel],
]);

/** The built-in games, in the order of a menu. */
export const GAME_IDS: readonly string[] = [...GAMES.keys()];

/** Rejects an unknown id, with the nearest one. */
export async function loadBuiltInGame(id: string): Promise<AnyDefinition> {
  const load = GAMES.get(id);
  if (load) return load();
  const hint = suggest(id, GAME_IDS) ?? `the games are ${GAME_IDS.join(", ")}`;
  throw new Error(`unknown game ${quote(id)}; ${hint}`);
}
