/** The one place that decides what a viewer sees of a battle. */
import {
  otherSeat,
  type Seat,
  type CellRef,
  type Gesture,
  type ListedShip,
  type Piece,
  type View,
  type Viewer,
  type ViewCell,
  type ViewGrid,
} from "@games/core";
import type { Battle } from "./battle.js";
import type { ShotReport } from "./board.js";
import { marksOf } from "./deductions.js";
import { cellAt, cellName, placementName, pointAt, range, type Point } from "./geometry.js";
import { MapPrinter, SHIPS_LEGEND, SHOTS_LEGEND } from "./map-printer.js";
import { describeRules } from "./rules.js";
import type { Side } from "./side.js";

const AIMED: ViewCell = { text: "?", tone: "yellow", mark: "aimed" };
const SHIP: Piece = { kind: "ship", colour: "grey" };
/** A longer list of ships would push the boards off a small screen. */
const LISTED_SHIPS = 6;

const among = (points: readonly Point[], x: number, y: number): boolean =>
  points.some((point) => point.x === x && point.y === y);

function listFleet({ rules }: Battle, side: Side): string[] {
  const isSunk = (index: number): boolean => side.board.ships.getShip(index)?.isSunk() ?? false;
  if (rules.fleet.length <= LISTED_SHIPS) {
    return rules.fleet.map(
      ({ length }, index) =>
        `${index} ${side.names[index] ?? ""} (${isSunk(index) ? "sunk" : length})`,
    );
  }
  const afloat = new Map<number, number>();
  rules.fleet.forEach(({ length }, index) =>
    afloat.set(length, (afloat.get(length) ?? 0) + Number(!isSunk(index))),
  );
  return [...afloat].map(([length, count]) => `length ${length}: ${count} afloat`);
}

function listShips({ rules, own }: Battle, side: Side): ListedShip[] {
  const placed = side.layout.placements.length;
  const stateOf = (index: number): ListedShip["state"] => {
    if (index >= placed) return index === placed && side === own ? "placing" : "waiting";
    return side.board.ships.getShip(index)?.isSunk() ? "sunk" : "afloat";
  };
  return rules.fleet.map(({ length }, index) => ({
    name: side.names[index] ?? "",
    length,
    state: stateOf(index),
  }));
}

function drawSide(battle: Battle, owner: Seat, viewer: Viewer): ViewGrid {
  const side = battle.sides[owner];
  const printer = new MapPrinter(side.board);
  const showsShips = owner === viewer || viewer === "all" || battle.winner !== 0;
  const grid = showsShips ? printer.ownGrid() : printer.enemyGrid();
  const marks = marksOf(battle.rules, side.incoming);
  const aimed = owner === battle.mover ? [] : battle.aimed;
  const latest =
    battle.answered?.target === owner ? battle.answered.reports : side.incoming.slice(-1);
  const decorate = (cell: ViewCell, x: number, y: number): ViewCell => {
    if (among(aimed, x, y)) return AIMED;
    const ship = showsShips ? side.board.getCell(x, y)?.ship : undefined;
    const mark = ship?.isSunk() ? "sunk" : marks.get(cellAt(battle.rules, { x, y }));
    return {
      ...cell,
      ...(ship && { piece: SHIP }),
      ...(mark && { mark }),
      ...(among(latest, x, y) && { highlight: "last" }),
    };
  };
  const whose = owner === viewer ? "Your" : "Enemy";
  return {
    ...grid,
    title: typeof viewer !== "number" ? `Player ${owner}'s fleet` : `${whose} fleet`,
    cells: grid.cells.map((row, y) => row.map((cell, x) => decorate(cell, x, y))),
    caption: listFleet(battle, side),
    board: "sea",
    owner,
    ships: listShips(battle, side),
  };
}

function statusOf(battle: Battle): string {
  const { own, winner, aimed, rules } = battle;
  if (winner !== 0) return `Player ${otherSeat(winner)}'s fleet is sunk`;
  if (own.isPlacing)
    return `place ${own.names[own.layout.placements.length] ?? ""} (${own.layout.nextLength})`;
  return rules.salvo ? `shot ${aimed.length + 1} of ${battle.volleySize}` : "fire a shot";
}

export function viewOf(battle: Battle, viewer: Viewer): View {
  const left = typeof viewer === "number" ? viewer : 1;
  const legend = viewer === undefined && battle.winner === 0 ? SHOTS_LEGEND : SHIPS_LEGEND;
  return {
    grids: [drawSide(battle, left, viewer), drawSide(battle, otherSeat(left), viewer)],
    status: statusOf(battle),
    legend: battle.rules.salvo ? `${legend}   ? aimed at` : legend,
    rulesInForce: describeRules(battle.rules),
    shortcut: battle.own.isPlacing ? { label: "random fleet", typed: "random" } : undefined,
  };
}

/** The mover's view has their own fleet first, and then the enemy's. */
const OWN_GRID = 0;
export const ENEMY_GRID = 1;

export function gesturesOf(battle: Battle): Gesture[] {
  const { rules, own, winner } = battle;
  const on = (grid: number, { x, y }: Point): CellRef => ({ grid, row: y, column: x });
  if (own.isPlacing) {
    return own.layout.openPlacements().map((placement) => ({
      move: placementName(placement),
      path: [on(OWN_GRID, placement)],
      covers: placement.cells.map((cell) => on(OWN_GRID, pointAt(rules, cell))),
      variant: placement.horizontal ? "across" : "down",
    }));
  }
  return range(winner === 0 ? rules.width * rules.height : 0)
    .map((cell) => pointAt(rules, cell))
    .filter((point) => battle.whyNotShoot(point) === undefined)
    .map((point) => ({ move: cellName(point), path: [on(ENEMY_GRID, point)] }));
}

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
