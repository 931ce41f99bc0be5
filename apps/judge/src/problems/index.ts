/**
 * The built-in problems. Each part is loaded only when it is wanted, so a replay loads no grader.
 */
import { existsSync } from "node:fs";
import { quote, suggest } from "@games/core/text";
import type { Problem } from "@games/grader";
import type { ScriptedProblem } from "@games/grader/authoring";
import { monstersSession } from "@games/monsters";

/** For answering a script line by line, as it is typed. */
export type LiveReplay = Pick<ScriptedProblem, "session" | "follow">;

interface BuiltIn {
  problem(): Promise<Problem>;
  live(): Promise<LiveReplay>;
}

export const BUILT_IN = new Map<string, BuiltIn>([
  [
    "monsters",
    {
      problem: async () => (await import("./monsters/problem.js")).monsters,
      live: async () => ({
        session: monstersSession,
        follow: (await import("./monsters/explainer.js")).explainer,
      }),
    },
  ],
  [
    "board-games",
    {
      problem: async () => (await import("./board-games/problem.js")).boardGames,
      live: async () => (await import("./board-games/follow.js")).LIVE,
    },
  ],
  [
    "ship-list",
    {
      problem: async () => (await import("./ship-list/problem.js")).shipList,
      live: async () => (await import("./ship-list/explain.js")).LIVE,
    },
  ],
]);

export const PROBLEM_IDS = [...BUILT_IN.keys()];

/** A built-in problem by its id, or a problem's folder or zip. */
export async function findProblem(idOrPath: string, encoding?: string): Promise<Problem> {
  const builtIn = BUILT_IN.get(idOrPath);
  if (builtIn) return builtIn.problem();
  if (existsSync(idOrPath)) {
    const { openProblem } = await import("@games/grader");
    return openProblem(idOrPath, { encoding });
  }
  const hint =
    suggest(idOrPath, PROBLEM_IDS) ??
    `give ${PROBLEM_IDS.join(", ")}, or a problem's folder or zip`;
  throw new Error(`there is no problem ${quote(idOrPath)}; ${hint}`);
}
