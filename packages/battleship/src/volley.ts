import type { ParsedMove } from "@games/core";
import type { Battle } from "./battle.js";
import { cellName } from "./geometry.js";
import { Parser } from "./parser.js";

/**
 * Reads several shots from one line, such as "B7 C2 D9". If one is invalid, all are refused.
 * Undefined for a line that is not such a list.
 */
export function parseVolley(battle: Battle, line: string): ParsedMove | undefined {
  const { rules, own, aimed, volleySize } = battle;
  const words = line.split(/[\s,;]+/).filter((word) => word !== "");
  const isCell = (word: string): boolean => /^([a-z]\d+|\d+[a-z])$/i.test(word);
  if (!rules.salvo || own.isPlacing) return undefined;
  if (words.length < 2 || !words.every(isCell)) return undefined;

  const left = volleySize - aimed.length;
  if (words.length > left) return { reason: `that is ${words.length} shots, and you have ${left}` };
  const moves: string[] = [];
  for (const word of words) {
    const command = new Parser(rules).parse(word);
    if (command.kind !== "shoot") return { reason: `${word} is off the board` };
    const move = cellName(command.target);
    if (moves.includes(move)) return { reason: `${move} is there twice` };
    const reason = battle.whyNotShoot(command.target);
    if (reason !== undefined) return { reason };
    moves.push(move);
  }
  return { moves };
}
