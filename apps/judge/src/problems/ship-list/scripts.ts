import { range, type Random } from "@games/core";
import type { Generators, NamedCase } from "@games/grader/authoring";

const named = (name: string, ...lines: string[]): NamedCase => ({ name, lines });

const TUG = "add Tug 2 0 0 across";
const BARGE = "add Barge 3 4 1 down";
const RAFT = "add Raft 1 7 7 across";

export const CASES: readonly NamedCase[] = [
  named("empty-count", "getShipCount"),
  named("counting", TUG, "getShipCount", BARGE, "getShipCount"),
  named("getting", TUG, BARGE, "getShip 0", "getShip 1"),
  named("growing", TUG, BARGE, RAFT, "getShipCount", "getShip 0", "getShip 1", "getShip 2"),
  named("empty-places", "getShip 0", TUG, "getShip 1", "getShip 2", "getShip 99"),
  named("negative-index", TUG, "getShip -1"),
  named("containing", TUG, BARGE, "containsShip 1 0", "containsShip 4 3", "containsShip 3 4"),
  named("containing-nothing", "containsShip 0 0", TUG, "containsShip 0 1"),
  named("overlapping", TUG, "add Ferry 4 1 0 down", "containsShip 1 0"),
  named("numbering", TUG, BARGE, "getShipNumber Barge 3", "getShipNumber Tug 2"),
  named(
    "numbering-strangers",
    "getShipNumber Tug 2",
    TUG,
    "getShipNumber Tug 3",
    "getShipNumber Raft 2",
  ),
  named("numbering-twins", BARGE, TUG, "add Tug 2 5 5 down", "getShipNumber Tug 2"),
  named("empty-is-sunk", "allShipsSunk"),
  named("sinking", RAFT, "allShipsSunk", "hit 7 7", "allShipsSunk", TUG, "allShipsSunk"),
  named("last-is-sunk", TUG, RAFT, "hit 7 7", "allShipsSunk", "hit 0 0", "hit 1 0", "allShipsSunk"),
  named("printing", TUG, BARGE, "print"),
  named("printing-spare-room", "print", TUG, BARGE, RAFT, "print"),
];

const NAMES = ["Tug", "Barge", "Raft", "Ferry", "Sloop"];
const LONGEST = 4;
const BOARD = 10;

/** Adds ships with questions in between, then sinks them one by one. */
function fleetOf(size: number): (random: Random) => string[] {
  return (random) => {
    const cells = random.shuffle(range(BOARD * BOARD)).slice(0, size);
    const ships = cells.map((cell) => ({
      name: random.pick(NAMES),
      length: 1 + random.int(LONGEST),
      x: cell % BOARD,
      y: Math.floor(cell / BOARD),
      isAcross: random.int(2) === 0,
    }));
    const question = (count: number): string =>
      random.pick([
        "getShipCount",
        `getShip ${random.int(2 * count + 2) - 1}`,
        `containsShip ${random.int(BOARD)} ${random.int(BOARD)}`,
        `getShipNumber ${random.pick(NAMES)} ${1 + random.int(LONGEST)}`,
      ]);
    const adding = ships.flatMap(({ name, length, x, y, isAcross }, at) => [
      `add ${name} ${length} ${x} ${y} ${isAcross ? "across" : "down"}`,
      question(at + 1),
    ]);
    const sinking = random
      .shuffle(ships)
      .flatMap(({ length, x, y, isAcross }) => [
        ...Array.from({ length }, (_, along) =>
          isAcross ? `hit ${x + along} ${y}` : `hit ${x} ${y + along}`,
        ),
        "allShipsSunk",
      ]);
    return [...adding, "print", ...sinking, question(size)];
  };
}

export const GENERATORS: Generators = {
  "small-fleet": fleetOf(5),
  "middling-fleet": fleetOf(17),
  "large-fleet": fleetOf(70),
};
