import type { Battle } from "./battle.js";
import type { ShotReport } from "./board.js";
import { cellName } from "./geometry.js";

/** The last shot's answer in words; in salvo, the whole volley's. */
export function describeAnswers({ answered, sides, rules }: Battle): string | undefined {
  if (!answered) return undefined;
  const describe = ({ outcome, ship }: ShotReport): string => {
    if (ship === undefined) return outcome;
    return `${outcome} ${sides[answered.target].names[ship] ?? ""} (${rules.fleet[ship]?.length ?? 0})`;
  };
  if (!rules.salvo) return answered.reports.map(describe).join();
  // The best news first, since a screen may cut the line short.
  const ranked = ["sunk", "hit", "miss"].flatMap((wanted) =>
    answered.reports.filter(({ outcome }) => outcome === wanted),
  );
  return `volley ${ranked.map((report) => `${cellName(report)} ${describe(report)}`).join(", ")}`;
}
