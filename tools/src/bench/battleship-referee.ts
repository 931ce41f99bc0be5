/**
 * A separate implementation of the classic game, so that it cannot share a bug with
 * `@games/battleship`.
 */
import { itemAt, type Random } from "@games/core";

const SIDE = 10;
const LENGTHS = [5, 4, 3, 3, 2];
const FLEET_CELLS = LENGTHS.reduce((sum, length) => sum + length);
/**
 * A placement counts this many times as much for each hit that it covers on a ship still afloat.
 */
const HIT_WEIGHT = 50;

export interface PlacedShip {
  readonly x: number;
  readonly y: number;
  readonly length: number;
  readonly horizontal: boolean;
}

export interface Shooter {
  nextShot(): { x: number; y: number };
  record(
    shot: { x: number; y: number },
    answer: { outcome: "miss" | "hit" | "sunk"; ship?: number },
  ): void;
}

export function cellsOf({ x, y, length, horizontal }: PlacedShip): number[] {
  return Array.from({ length }, (_, step) => y * SIDE + x + step * (horizontal ? 1 : SIDE));
}

function isLegal(fleet: readonly PlacedShip[]): boolean {
  const inside = fleet.every(
    ({ x, y, length, horizontal }) =>
      Math.min(x, y) >= 0 && Math.max(x, y, (horizontal ? x : y) + length - 1) < SIDE,
  );
  return (
    inside &&
    fleet.map(({ length }) => length).join() === LENGTHS.join() &&
    new Set(fleet.flatMap(cellsOf)).size === FLEET_CELLS
  );
}

/** Rejects the whole fleet on any overlap. */
export function drawFleet(random: Random, where: "anywhere" | "along the edges"): PlacedShip[] {
  while (true) {
    const fleet = LENGTHS.map((length) => {
      const along = random.int(SIDE - length + 1);
      const aside = where === "anywhere" ? random.int(SIDE) : random.pick([0, SIDE - 1]);
      const horizontal = random.int(2) === 0;
      return { x: horizontal ? along : aside, y: horizontal ? aside : along, length, horizontal };
    });
    if (isLegal(fleet)) return fleet;
  }
}

export function shotsToSink(shooter: Shooter, fleet: readonly PlacedShip[]): number {
  if (!isLegal(fleet)) throw new Error(`an illegal fleet: ${JSON.stringify(fleet)}`);
  const afloat = fleet.map((ship) => new Set(cellsOf(ship)));
  const fired = new Set<number>();
  while (afloat.some((cells) => cells.size > 0)) {
    const { x, y } = shooter.nextShot();
    const cell = y * SIDE + x;
    if (Math.min(x, y) < 0 || Math.max(x, y) >= SIDE || fired.has(cell)) {
      throw new Error(`an illegal shot at ${x}, ${y}`);
    }
    fired.add(cell);
    const ship = afloat.findIndex((cells) => cells.delete(cell));
    if (ship === -1) shooter.record({ x, y }, { outcome: "miss" });
    else if (itemAt(afloat, ship).size > 0) shooter.record({ x, y }, { outcome: "hit" });
    else shooter.record({ x, y }, { outcome: "sunk", ship });
  }
  return fired.size;
}

const PLACEMENTS = LENGTHS.map((length) =>
  Array.from(
    { length: SIDE * (SIDE - length + 1) },
    (_, at) => [Math.floor(at / SIDE), at % SIDE] as const,
  ).flatMap(([along, aside]) => [
    cellsOf({ x: along, y: aside, length, horizontal: true }),
    cellsOf({ x: aside, y: along, length, horizontal: false }),
  ]),
);

/**
 * The usual algorithm, to compare with. It shoots at the cell that most possible placements cover.
 */
export function densityShooter(random: Random): Shooter {
  let ships = PLACEMENTS;
  const fired = new Uint8Array(SIDE * SIDE);
  /** The hits that are not known to belong to a sunk ship. */
  const open = new Uint8Array(SIDE * SIDE);
  return {
    nextShot() {
      const density = new Float64Array(SIDE * SIDE);
      for (const placements of ships) {
        for (const cells of placements) {
          let weight = 1;
          for (const cell of cells) if (open[cell]) weight *= HIT_WEIGHT;
          for (const cell of cells) density[cell] = (density[cell] ?? 0) + weight;
        }
      }
      const free = [...density.keys()].filter((cell) => !fired[cell]);
      const peak = Math.max(...free.map((cell) => density[cell] ?? 0));
      const cell = random.pick(free.filter((each) => density[each] === peak));
      return { x: cell % SIDE, y: Math.floor(cell / SIDE) };
    },
    record({ x, y }, { outcome, ship }) {
      const cell = y * SIDE + x;
      fired[cell] = 1;
      open[cell] = outcome === "miss" ? 0 : 1;
      const ofSunkShip = ship === undefined ? [] : itemAt(ships, ship);
      const wrecks = ofSunkShip.filter(
        (cells) => cells.includes(cell) && cells.every((each) => open[each]),
      );
      const certain =
        wrecks[0]?.filter((each) => wrecks.every((cells) => cells.includes(each))) ?? [];
      const closed = outcome === "miss" ? [cell] : certain;
      for (const each of closed) open[each] = 0;
      const isPossible = (cells: number[]): boolean =>
        !cells.some((each) => closed.includes(each)) && !cells.every((each) => open[each]);
      ships = ships.map((placements, at) => (at === ship ? [] : placements.filter(isPossible)));
    },
  };
}
