import type { FileSample } from "@games/core";
import { EVIDENCE } from "../files/evidence.js";

/** A line of digits, or one that starts with three column numbers. */
const COLUMNS = /^[ \t"\ufeff]{0,99}(?:[1-7]{3}|\d[\d \t,.]*(?:$|\s[01]-[01]|\s1\/2|\s\*))/m;
/** A game without moves is written as its result alone. */
const RESULT_ALONE = /^(\*|1-0|0-1|1\/2-1\/2)$/;

/** How sure it is that a file is Connect Four. */
export function recognise({ moves, hasTags, isProse }: FileSample): number {
  if (hasTags || isProse) return EVIDENCE.none;
  if (COLUMNS.test(moves)) return EVIDENCE.numbers;
  return RESULT_ALONE.test(moves.trim()) ? EVIDENCE.layout : EVIDENCE.none;
}
