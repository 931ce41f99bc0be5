import type { AnyDefinition } from "@games/core";
import { quote, suggest } from "@games/core/text";

/** Every game, loaded only when it is wanted. Adding a game is one line here. */
const GAMES = new Map<string, () => Promise<AnyDefinition>>([
  ["tic-tac-toe", async () => (await import("@games/grid")).ticTacToe],
  ["connect-four", async () => (await import("@games/grid")).connectFour],
  ["battleship", async () => (await import("@games/battleship")).battleship],
]);

export const GAME_IDS = [...GAMES.keys()];

export async function loadGame(id: string): Promise<AnyDefinition> {
  const load = GAMES.get(id);
  if (load) return load();
  throw new Error(
    `unknown game ${quote(id)}; ${suggest(id, GAME_IDS) ?? `the games are ${GAME_IDS.join(", ")}`}`,
  );
}

export function loadAllGames(): Promise<AnyDefinition[]> {
  return Promise.all(GAME_IDS.map(loadGame));
}
