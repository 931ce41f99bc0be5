import { describeFight, type FightAccount, type FighterAccount } from "./fight-account.js";

const BAR_WIDTH = 20;
/** A longer fight is told by this many blows from each end. */
const BLOWS_AT_EACH_END = 6;

function healthBar(health: number, { healthPrepared }: FighterAccount): string {
  return `[${"#".repeat(Math.ceil((BAR_WIDTH * health) / healthPrepared)).padEnd(BAR_WIDTH, "-")}]`;
}

/** The fight blow by blow, each with the health bar of the player who took it. */
export function narrateFight(account: FightAccount): string[] {
  const { attacker, enemy } = account;
  const total = attacker.blows + enemy.blows;
  if (total === 0) return describeFight(account);
  function tell(blow: number): string {
    const [striker, target] = blow % 2 === 0 ? [attacker, enemy] : [enemy, attacker];
    const taken = attacker.username === enemy.username ? blow + 1 : Math.floor(blow / 2) + 1;
    const health = Math.max(0, target.healthPrepared - taken * striker.damage);
    const left = `${target.username} ${health === 0 ? "is dead" : `has ${health}`}`;
    return `${healthBar(health, target)} ${striker.username} strikes for ${striker.damage}: ${left}`;
  }
  const blows = (from: number, length: number): string[] =>
    Array.from({ length }, (_, at) => tell(from + at));
  const skipped = total - 2 * BLOWS_AT_EACH_END;
  const told =
    skipped <= 1
      ? blows(0, total)
      : [
          ...blows(0, BLOWS_AT_EACH_END),
          `... ${skipped} more blows ...`,
          ...blows(total - BLOWS_AT_EACH_END, BLOWS_AT_EACH_END),
        ];
  return [...describeFight(account).slice(0, 2), ...told];
}
