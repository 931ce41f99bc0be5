import { boardGames } from "./board-games/problem.js";
import { monsters } from "./monsters/problem.js";
import type { Problem } from "../model/problem.js";

export const PROBLEMS: readonly Problem[] = [monsters, boardGames];
