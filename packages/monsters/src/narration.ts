import { abridge, healthAfterBlows, sidesOfBlow } from "./blows.js";
import {
  describeFight,
  describePreparation,
  type FightAccount,
  type FighterAccount,
} from "./fight-account.js";

const BAR_WIDTH = 20;
/** A longer fight is told by this many blows from each end. */
const BLOWS_AT_EACH_END = 6;

function healthBar(health: number, { healthPrepared }: FighterAccount): string {
  const filled = Math.ceil((BAR_WIDTH * health) / healthPrepared);
  return `[${"#".repeat(filled).padEnd(BAR_WIDTH, "-")}]`;
}

function tellBlow(account: FightAccount, blow: number): string {
  const { striker, target } = sidesOfBlow(account, blow);
  const health = healthAfterBlows(account, target, blow);
  const result = health === 0 ? `${target.username} is dead` : `${target.username} has ${health}`;
  return `${healthBar(health, target)} ${striker.username} strikes for ${striker.damage}: ${result}`;
}

/** The fight blow by blow, each with the health bar of the player who took it. */
export function narrateFight(account: FightAccount): string[] {
  const { opening, skipped, closing } = abridge(account, BLOWS_AT_EACH_END);
  if (opening.length === 0) return describeFight(account);
  const lines = describePreparation(account);
  for (const blow of opening) lines.push(tellBlow(account, blow));
  if (skipped > 0) lines.push(`... ${skipped} more blows ...`);
  for (const blow of closing) lines.push(tellBlow(account, blow));
  return lines;
}
