import { typeOfLength } from "./descriptions.js";

/** One ship of a fleet, before it is placed. */
export interface ShipType {
  /** Such as "Cruiser": 1 to 40 printable characters. Ships may share one. */
  readonly name: string;
  /** In cells, from 1 up. */
  readonly length: number;
}

/** A rule set. Spread a preset to vary it: `{ ...CLASSIC_RULES, noTouch: true }`. */
export interface Rules {
  /** The number of columns, up to 26. */
  readonly width: number;
  /** The number of rows, up to 26. */
  readonly height: number;
  /** The ships, in the order in which they are placed. */
  readonly fleet: readonly ShipType[];
  /** Ships may not touch, not even at a corner. */
  readonly noTouch: boolean;
  /** A hit earns another shot. It cannot be combined with `salvo`. */
  readonly shootAgain: boolean;
  /**
   * In each turn, a player fires one shot for each of their ships afloat. The answers come at the
   * end.
   */
  readonly salvo: boolean;
  /** The answer to every hit names the ship. Without this, a ship is named only when it sinks. */
  readonly namedHits: boolean;
}

/** The width and height of the board in the course's own game. */
export const COURSE_SIDE = 15;

/** 10 × 10 with ships of 5, 4, 3, 3 and 2, which may touch. */
export const CLASSIC_RULES: Rules = {
  width: 10,
  height: 10,
  fleet: [
    { name: "Carrier", length: 5 },
    { name: "Battleship", length: 4 },
    { name: "Cruiser", length: 3 },
    { name: "Submarine", length: 3 },
    { name: "Destroyer", length: 2 },
  ],
  noTouch: false,
  shootAgain: false,
  salvo: false,
  namedHits: false,
};

/** Ten ships that may not touch, and another shot after a hit. */
export const RUSSIAN_RULES: Rules = {
  ...CLASSIC_RULES,
  fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1].map(typeOfLength),
  noTouch: true,
  shootAgain: true,
};

/** The classic game with one shot a turn for each own ship afloat. */
export const SALVO_RULES: Rules = { ...CLASSIC_RULES, salvo: true };

/** A sentence for each rule that differs between rule sets. */
export function describeRules(rules: Rules): string[] {
  const { width, height, fleet, noTouch, shootAgain, salvo, namedHits } = rules;
  const lengths = fleet.map(({ length }) => length).join(", ");
  const oneShot = shootAgain ? "A hit earns another shot." : "A turn is one shot.";
  return [
    `The sea is ${width} by ${height}, with ships of ${lengths}.`,
    noTouch ? "Ships may not touch, not even at a corner." : "Ships may touch.",
    salvo
      ? "A turn is one shot for each of your ships afloat, typed on one line or singly."
      : oneShot,
    namedHits ? "Every hit names its ship." : "A ship is named when it sinks.",
  ];
}
