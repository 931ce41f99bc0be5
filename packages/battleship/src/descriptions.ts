import { itemAt, SetUpError, type Random } from "@games/core";
import { printable, quote } from "@games/core/text";
import type { ShipType } from "./rules.js";

const ADJECTIVES = [
  "Bold",
  "Brave",
  "Fierce",
  "Grim",
  "Jolly",
  "Lucky",
  "Mighty",
  "Noble",
  "Proud",
  "Rusty",
  "Salty",
  "Silent",
  "Sly",
  "Swift",
  "Wild",
];
const PORTS = [
  "Aden",
  "Bergen",
  "Brest",
  "Busan",
  "Cadiz",
  "Cork",
  "Dakar",
  "Genoa",
  "Hull",
  "Kiel",
  "Kobe",
  "Oslo",
  "Porto",
  "Riga",
  "Varna",
];
const TYPES: readonly ShipType[] = [
  { name: "Carrier", length: 5 },
  { name: "Galleon", length: 5 },
  { name: "Battleship", length: 4 },
  { name: "Frigate", length: 4 },
  { name: "Cruiser", length: 3 },
  { name: "Submarine", length: 3 },
  { name: "Destroyer", length: 2 },
  { name: "Sloop", length: 2 },
  { name: "Dinghy", length: 1 },
];
const LONGEST_NAME = 40;

/** Throws for a name that could not be shown on one line. */
export function checkName(name: string): string {
  const fits = name.trim() !== "" && name.length <= LONGEST_NAME;
  const isOnePrintableLine = !/[\n\t]/.test(name) && printable(name) === name;
  if (!fits || !isOnePrintableLine) {
    throw new SetUpError(
      "bad-option",
      `the ship name ${quote(name)} must be 1 to ${LONGEST_NAME} printable characters`,
    );
  }
  return name;
}

/** The usual type for a ship of this length. */
export function typeOfLength(length: number): ShipType {
  return TYPES.find((type) => type.length === length) ?? { name: "Leviathan", length };
}

/**
 * Gives ships their names: random ones such as "Bold Frigate of Varna", or those that the player
 * chose.
 */
export class Descriptions {
  readonly #random: Random;

  /** Every draw comes from `random`, so a seed gives the same names again. */
  constructor(random: Random) {
    this.#random = random;
  }

  /** Up to eight different types of two cells or more, longest first. */
  drawTypes(count: number): ShipType[] {
    const drawn = this.#random.shuffle(TYPES.filter(({ length }) => length > 1)).slice(0, count);
    return drawn.sort((a, b) => b.length - a.length);
  }

  /** A name for each ship: the chosen one where there is one, and otherwise a drawn one. */
  nameFleet(fleet: readonly ShipType[], chosen: readonly string[] = []): string[] {
    if (chosen.length > fleet.length) {
      throw new SetUpError(
        "bad-option",
        `there are ${chosen.length} names for a fleet of ${fleet.length}`,
      );
    }
    const adjectives = this.#random.shuffle(ADJECTIVES);
    return fleet.map(({ name }, index) => {
      const own = chosen[index]?.trim();
      if (own) return checkName(own);
      const adjective = itemAt(adjectives, index % adjectives.length);
      const drawn = `${adjective} ${name} of ${this.#random.pick(PORTS)}`;
      return drawn.length > LONGEST_NAME ? name : drawn;
    });
  }
}
