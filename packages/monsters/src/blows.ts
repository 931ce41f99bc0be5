/** A fight blow by blow, worked out from its account. Blows are numbered from 1. */
import { isSelfFight, type FightAccount, type FighterAccount } from "./fight-account.js";

/** The blows to tell at each end of a fight, and how many are passed over between them. */
export interface AbridgedFight {
  readonly opening: readonly number[];
  readonly skipped: number;
  readonly closing: readonly number[];
}

const numbersFrom = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => first + index);

export function abridge({ attacker, enemy }: FightAccount, atEachEnd: number): AbridgedFight {
  const total = attacker.blows + enemy.blows;
  const skipped = total - 2 * atEachEnd;
  // Never skip just one blow: the line that says so would be as long as the blow's own line.
  if (skipped <= 1) return { opening: numbersFrom(1, total), skipped: 0, closing: [] };
  return {
    opening: numbersFrom(1, atEachEnd),
    skipped,
    closing: numbersFrom(total - atEachEnd + 1, atEachEnd),
  };
}

/** The sides take turns, and the attacker is first. */
export function sidesOfBlow(
  { attacker, enemy }: FightAccount,
  blow: number,
): { striker: FighterAccount; target: FighterAccount } {
  return blow % 2 === 1
    ? { striker: attacker, target: enemy }
    : { striker: enemy, target: attacker };
}

/** A side's health once that many blows have fallen on the two sides together. */
export function healthAfterBlows(fight: FightAccount, side: FighterAccount, blows: number): number {
  const { attacker, enemy } = fight;
  const isAttacker = side === attacker;
  const other = isAttacker ? enemy : attacker;
  let blowsTaken = isAttacker ? Math.floor(blows / 2) : Math.ceil(blows / 2);
  if (isSelfFight(attacker, enemy)) blowsTaken = blows;
  return Math.max(0, side.healthPrepared - blowsTaken * other.damage);
}
