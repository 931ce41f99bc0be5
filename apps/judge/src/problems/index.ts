import { existsSync } from "node:fs";
import { quote, suggest } from "@games/core/text";
import type { Problem } from "../model/problem.js";
import type { FolderProblem } from "../problem-files/load.js";

/** Each is loaded only when it is wanted, so that a replay of one does not wait for the others. */
const BUILT_IN = new Map<string, () => Promise<Problem>>([
  ["monsters", async () => (await import("./monsters/problem.js")).monsters],
  ["board-games", async () => (await import("./board-games/problem.js")).boardGames],
  ["ship-list", async () => (await import("./ship-list/problem.js")).shipList],
]);

export const PROBLEM_IDS = [...BUILT_IN.keys()];

export const isFolder = (problem: Problem): problem is FolderProblem => "solutions" in problem;

export async function openProblem(idOrPath: string, encoding?: string): Promise<Problem> {
  const load = BUILT_IN.get(idOrPath);
  if (load) return load();
  if (existsSync(idOrPath)) {
    const { loadProblem } = await import("../problem-files/load.js");
    return loadProblem(idOrPath, encoding);
  }
  const hint =
    suggest(idOrPath, PROBLEM_IDS) ??
    `give ${PROBLEM_IDS.join(", ")}, or a problem's folder or zip`;
  throw new Error(`there is no problem ${quote(idOrPath)}; ${hint}`);
}
