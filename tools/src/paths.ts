import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const JUDGE = path.join(ROOT, "apps/judge/dist/games-judge.cjs");
export const GAMES = path.join(ROOT, "apps/cli/dist/games.js");

/** Cases by other people. They are not ours to ship, so they live beside the repository. */
export const OUTSIDE_CASES = path.join(ROOT, "../shared/cases");
