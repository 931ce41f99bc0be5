import { itemAt, type Advisor, type View } from "@games/core";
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
    const sinkings = this.#reports.filter(({ outcome }) => outcome === "sunk");
    return sinkings.length === this.#rules.fleet.length;
  }

  view(): View {
    const rules = this.#rules;
    const seen = { rules, reports: this.#reports, aimed: [] };
    const { sunkShips } = this.#knowledge();
    const afloat = rules.fleet
      .filter((_, ship) => !sunkShips.has(ship))
      .map(({ name, length }) => `${name} ${length}`);
    const advice = this.#advise();
    const chances = chancesOf(seen);
    const shots = advice.map((point) => {
      const percent = Math.round(100 * itemAt(chances, cellAt(rules, point)));
      return `${cellName(point)} (${percent}%)`;
    });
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

  /** Reads a line of the form `[cell] outcome [ship]`, and returns the reason if it is refused. */
  report(line: string): string | undefined {
    const words = splitWords(line);
    const outcomes = words.map((word) => OUTCOMES.get(word.toLowerCase()));
    const outcome = outcomes.find((each) => each !== undefined);
    if (outcome === undefined) return 'say miss, hit or sunk, as in "B7 miss"';
    const outcomeIndex = outcomes.indexOf(outcome);
    const cellText = words.slice(0, outcomeIndex).join(" ");
    const shipText = words.slice(outcomeIndex + 1).join(" ");

    const target = this.#readTarget(cellText);
    if (typeof target === "string") return target;
    // A miss names no ship, so this checks the cell alone.
    const badCell = this.#knowledge().whyNotRecord({ ...target, outcome: "miss" });
    if (badCell !== undefined) return badCell;
    return this.#record({ ...target, outcome }, shipText);
  }

  undo(): boolean {
    return this.#reports.pop() !== undefined;
  }

  #knowledge(): Knowledge {
    return new Knowledge(this.#rules, this.#reports);
  }

  #isPossible(report: ShotReport): boolean {
    return isPossible(new Knowledge(this.#rules, [...this.#reports, report]));
  }

  /** Works out which ship was meant and records the shot, or returns the reason not to. */
  #record(shot: ShotReport, shipText: string): string | undefined {
    const isNamedHit = shot.outcome === "hit" && (this.#rules.namedHits || shipText !== "");
    if (shot.outcome !== "sunk" && !isNamedHit) {
      if (!this.#isPossible(shot)) return NO_FLEET;
      this.#reports.push(shot);
      return undefined;
    }

    const called = this.#shipsCalled(shipText);
    if (called.length === 0) {
      return `no ship afloat is called ${quote(shipText)} or has that length`;
    }
    const possible = called.filter((ship) => this.#isPossible({ ...shot, ship }));
    if (possible.length === 0) return NO_FLEET;
    const lengths = new Set(possible.map((ship) => itemAt(this.#rules.fleet, ship).length));
    if (lengths.size > 1) {
      return `which ship? Add its name or its length: ${[...lengths].join(" or ")}`;
    }
    // For a sinking, any ship of the right length will do. For a hit, guessing the ship could
    // contradict a later answer, so an unclear hit is recorded without one.
    const isUnclearHit = shot.outcome === "hit" && possible.length > 1;
    this.#reports.push(isUnclearHit ? shot : { ...shot, ship: itemAt(possible, 0) });
    return undefined;
  }

  /** One shot, or in salvo a full volley in order of merit. */
  #advise(): Point[] {
    if (this.isDone()) return [];
    const rules = this.#rules;
    const ai = new AI({ rules, seed: 0 });
    for (const report of this.#reports) ai.record(report, report);
    const volleySize = rules.salvo ? rules.fleet.length : 1;
    const unshot = rules.width * rules.height - this.#reports.length;
    return Array.from({ length: Math.min(volleySize, unshot) }, () => ai.nextShot());
  }

  /** The cell that was shot, or the reason why the text names none. */
  #readTarget(text: string): Point | string {
    if (text === "") {
      const [advised] = this.#advise();
      return advised && !this.#rules.salvo ? advised : 'name the cell, as in "B7 miss"';
    }
    const command = new Parser(this.#rules).parse(text.replace(/[,:]$/, ""));
    if (command.kind === "shoot") return command.target;
    return command.kind === "refused" ? command.reason : "a shot is a cell alone, such as B7";
  }

  /** The ships afloat that have this length, or whose names start with this text. */
  #shipsCalled(typed: string): number[] {
    const { sunkShips } = this.#knowledge();
    return this.#rules.fleet.flatMap(({ name, length }, ship) => {
      const fits = typed === `${length}` || name.toLowerCase().startsWith(typed.toLowerCase());
      return fits && !sunkShips.has(ship) ? [ship] : [];
    });
  }
}
