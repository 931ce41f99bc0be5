import { itemAt } from "@games/core";
import type { Battle } from "./battle.js";
import type { ShotReport } from "./board.js";
import { cellName } from "./geometry.js";

/** The last shot's answer in words; in salvo, the whole volley's. */
export function describeAnswers({ answered, sides, rules }: Battle): string | undefined {
  if (!answered) return undefined;
  const describe = ({ outcome, ship }: ShotReport): string => {
    if (ship === undefined) return outcome;
    const name = itemAt(sides[answered.target].names, ship);
    return `${outcome} ${name} (${itemAt(rules.fleet, ship).length})`;
  };
  if (!rules.salvo) return describe(itemAt(answered.reports, 0));
  // The best news first, since a screen may cut the line short.
  const ranked = ["sunk", "hit", "miss"].flatMap((wanted) =>
    answered.reports.filter(({ outcome }) => outcome === wanted),
  );
  const answers = ranked.map((report) => `${cellName(report)} ${describe(report)}`);
  return `volley ${answers.join(", ")}`;
}
