/** The one place that decides what a viewer sees of a battle. */
import {
  otherSeat,
  type Seat,
  type ListedShip,
  type Piece,
  type View,
  type Viewer,
  type ViewCell,
  type ViewGrid,
} from "@games/core";
import type { Battle } from "./battle.js";
import { marksOf } from "./deductions.js";
import { cellAt, type Point } from "./geometry.js";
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
