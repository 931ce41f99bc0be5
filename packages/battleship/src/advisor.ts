import type { Advisor, View } from "@games/core";
import { quote, splitWords } from "@games/core/text";
import { AI } from "./ai/ai.js";
import { Knowledge } from "./ai/knowledge.js";
import { isPossible } from "./ai/consistency.js";
import type { ShotReport } from "./board.js";
import { cellAt, cellName, type Point } from "./geometry.js";
import { chancesOf, HEAT_LEGEND, heatMap } from "./heat-map.js";
import { Parser } from "./parser.js";
import { describeRules, type Rules } from "./rules.js";

const OUTCOMES = new Map<string, ShotReport["outcome"]>([
  ["miss", "miss"],
  ["hit", "hit"],
  ["sunk", "sunk"],
  ["sank", "sunk"],
]);
const NO_FLEET = "no fleet could give that answer after the earlier ones";

/** Advice for someone who plays on a real board, and reports each shot's answer. */
export class BattleshipAdvisor implements Advisor {
  readonly help =
    'Report each shot: "B7 miss", "B7 hit" or "B7 sunk" with the ship\'s name or length, as in "B7 sunk 3". ' +
    "Without a cell, the answer is for the shot advised.";
  readonly #rules: Rules;
  readonly #reports: ShotReport[] = [];

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  isDone(): boolean {
    return (
      this.#reports.filter(({ outcome }) => outcome === "sunk").length === this.#rules.fleet.length
    );
  }

  view(): View {
    const rules = this.#rules;
    const seen = { rules, reports: this.#reports, aimed: [] };
    const { sunkShips } = new Knowledge(rules, this.#reports);
    const afloat = rules.fleet
      .filter((_, ship) => !sunkShips.has(ship))
      .map(({ name, length }) => `${name} ${length}`);
    const advice = this.#advise();
    const chances = chancesOf(seen);
    const shots = advice.map(
      (point) => `${cellName(point)} (${Math.round(100 * (chances[cellAt(rules, point)] ?? 0))}%)`,
    );
    return {
      grids: [
        {
          ...heatMap(seen, advice),
          caption: this.isDone() ? [] : [`Afloat: ${afloat.join(", ")}`],
          ships: rules.fleet.map(({ name, length }, ship) => ({
            name,
            length,
            state: sunkShips.has(ship) ? "sunk" : "afloat",
          })),
        },
      ],
      status: this.isDone()
        ? `The fleet is sunk, in ${this.#reports.length} shots.`
        : `Best next shot: ${shots.join(", then ")}`,
      legend: HEAT_LEGEND,
      rulesInForce: describeRules(rules),
    };
  }

  report(line: string): string | undefined {
    const words = splitWords(line);
    const at = words.findIndex((word) => OUTCOMES.has(word.toLowerCase()));
    const outcome = OUTCOMES.get(words[at]?.toLowerCase() ?? "");
    if (outcome === undefined) return 'say miss, hit or sunk, as in "B7 miss"';
    const target = this.#readTarget(words.slice(0, at).join(" "));
    if (typeof target === "string") return target;
    const malformed = new Knowledge(this.#rules, this.#reports).whyNotRecord({
      ...target,
      outcome: "miss",
    });
    if (malformed !== undefined) return malformed;

    const name = words.slice(at + 1).join(" ");
    const named =
      outcome === "sunk" || (outcome === "hit" && (this.#rules.namedHits || name !== ""));
    const ships = named ? this.#shipsCalled(name) : [undefined];
    if (ships.length === 0) return `no ship afloat is called ${quote(name)} or has that length`;
    const possible = ships
      .map((ship) => ({ ...target, outcome, ship }))
      .filter((report) => isPossible(new Knowledge(this.#rules, [...this.#reports, report])));
    const [report] = possible;
    if (!report) return NO_FLEET;
    const kinds = new Set(possible.map(({ ship }) => this.#rules.fleet[ship ?? -1]?.length));
    if (kinds.size > 1) return `which ship? Add its name or its length: ${[...kinds].join(" or ")}`;
    // Ships of one length are told apart only by their names.
    this.#reports.push(outcome === "hit" && possible.length > 1 ? { ...target, outcome } : report);
    return undefined;
  }

  undo(): boolean {
    return this.#reports.pop() !== undefined;
  }

  /** One shot, or in salvo a full volley in order of merit. */
  #advise(): Point[] {
    if (this.isDone()) return [];
    const rules = this.#rules;
    const ai = new AI({ rules, seed: 0 });
    for (const report of this.#reports) ai.record(report, report);
    const length = Math.min(
      rules.salvo ? rules.fleet.length : 1,
      rules.width * rules.height - this.#reports.length,
    );
    return Array.from({ length }, () => ai.nextShot());
  }

  #readTarget(text: string): Point | string {
    if (text === "") {
      const [advised] = this.#advise();
      return advised && !this.#rules.salvo ? advised : 'name the cell, as in "B7 miss"';
    }
    const command = new Parser(this.#rules).parse(text.replace(/[,:]$/, ""));
    if (command.kind === "shoot") return command.target;
    return command.kind === "refused" ? command.reason : "a shot is a cell alone, such as B7";
  }

  #shipsCalled(typed: string): number[] {
    const { sunkShips } = new Knowledge(this.#rules, this.#reports);
    return this.#rules.fleet.flatMap(({ name, length }, ship) => {
      const fits = typed === `${length}` || name.toLowerCase().startsWith(typed.toLowerCase());
      return fits && !sunkShips.has(ship) ? [ship] : [];
    });
  }
}
