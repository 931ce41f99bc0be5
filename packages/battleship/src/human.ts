import type { ParsedMove, Random } from "@games/core";
import type { Captain } from "./captain.js";
import { placementName } from "./geometry.js";
import type { Observation } from "./observation.js";
import { Parser, spellMove } from "./parser.js";
import { FleetLayout } from "./placing/fleet-layout.js";

/** Where a person's input comes from. */
export interface HumanOptions {
  /** Gives the next line that the person typed. */
  readonly readLine: () => string;
  /** For ships that the person leaves to chance. */
  readonly random: Random;
}

/** A person, whose typed lines become moves. */
export class Human implements Captain {
  readonly #options: HumanOptions;

  /** Reads nothing until `decide` is called. */
  constructor(options: HumanOptions) {
    this.#options = options;
  }

  /**
   * Reads one line, and gives its moves or why it is unreadable. The game checks their legality.
   */
  decide({ rules, placed }: Observation): ParsedMove {
    const command = new Parser(rules).parse(this.#options.readLine());
    if (command.kind === "refused") return { reason: command.reason };
    const nextShip = rules.fleet[placed.length];
    if (command.kind === "random") {
      if (!nextShip) return { reason: "your ships are all placed; type a cell to shoot at" };
      const { placements } = FleetLayout.of(rules, placed).draw(
        this.#options.random,
        rules.fleet.length,
      );
      return { moves: placements.slice(placed.length).map(placementName) };
    }
    // A ship of one cell has no direction to give.
    if (nextShip?.length === 1) {
      const point = command.kind === "shoot" ? command.target : command.placement;
      return { moves: [placementName({ ...point, horizontal: true })] };
    }
    return { moves: [spellMove(command)] };
  }
}
