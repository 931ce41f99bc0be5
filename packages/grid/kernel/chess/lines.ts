// AssemblyScript. The best line that the search has found from each ply.
import { MAX_PLY } from "./board";

/** For each ply, the best line from it, which ends with a 0. */
export const LINES = new StaticArray<i32>((MAX_PLY + 1) * (MAX_PLY + 1));

export function lineAt(ply: i32): i32 {
  return ply * (MAX_PLY + 1);
}

export function extendLine(ply: i32, move: i32): void {
  LINES[lineAt(ply)] = move;
  for (let step = 0; step < MAX_PLY - ply; step++) {
    const next = LINES[lineAt(ply + 1) + step];
    LINES[lineAt(ply) + step + 1] = next;
    if (next === 0) break;
  }
}
