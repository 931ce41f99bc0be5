/** The one place that decides what a viewer sees of a battle. */
import {
  itemAt,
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
import { cellAt, includesPoint, type Point } from "./geometry.js";
import { MapPrinter, SHIPS_LEGEND, SHOTS_LEGEND } from "./map-printer.js";
import { describeRules } from "./rules.js";
import type { Side } from "./side.js";

const AIMED: ViewCell = { text: "?", tone: "yellow", mark: "aimed" };
const SHIP: Piece = { kind: "ship", colour: "grey" };
/** A longer list of ships would push the boards off a small screen. */
const LISTED_SHIPS = 6;

/** The lines under a grid: one for each ship, or in a large fleet one for each length. */
function captionOf({ rules }: Battle, side: Side): string[] {
  if (rules.fleet.length <= LISTED_SHIPS) {
    return rules.fleet.map(({ length }, index) => {
      const state = side.isSunk(index) ? "sunk" : length;
      return `${index} ${itemAt(side.names, index)} (${state})`;
    });
  }
  const lengths = new Set(rules.fleet.map(({ length }) => length));
  return [...lengths].map((length) => {
    const afloat = rules.fleet.filter(
      (type, index) => type.length === length && !side.isSunk(index),
    );
    return `length ${length}: ${afloat.length} afloat`;
  });
}

function listShips({ rules, own }: Battle, side: Side): ListedShip[] {
  const placed = side.layout.placements.length;
  const stateOf = (index: number): ListedShip["state"] => {
    if (index < placed) return side.isSunk(index) ? "sunk" : "afloat";
    const isNext = index === placed && side === own;
    return isNext ? "placing" : "waiting";
  };
  return rules.fleet.map(({ length }, index) => ({
    name: itemAt(side.names, index),
    length,
    state: stateOf(index),
  }));
}

function titleOf(owner: Seat, viewer: Viewer): string {
  if (typeof viewer !== "number") return `Player ${owner}'s fleet`;
  return owner === viewer ? "Your fleet" : "Enemy fleet";
}

function drawSide(battle: Battle, owner: Seat, viewer: Viewer): ViewGrid {
  const side = battle.sides[owner];
  const printer = new MapPrinter(side.board);
  const showsShips = owner === viewer || viewer === "all" || battle.winner !== 0;
  const grid = showsShips ? printer.ownGrid() : printer.enemyGrid();
  const marks = marksOf(battle.rules, side.incoming);
  const aimed = owner === battle.mover ? [] : battle.aimed;
  const latestShots = battle.latestVolleyAt[owner];
  const decorate = (cell: ViewCell, point: Point): ViewCell => {
    if (includesPoint(aimed, point)) return AIMED;
    const ship = showsShips ? side.board.getCell(point.x, point.y)?.ship : undefined;
    const mark = ship?.isSunk() ? "sunk" : marks.get(cellAt(battle.rules, point));
    let decorated = { ...cell };
    if (ship) decorated = { ...decorated, piece: SHIP };
    if (mark) decorated = { ...decorated, mark };
    if (includesPoint(latestShots, point)) decorated = { ...decorated, highlight: "last" };
    return decorated;
  };
  return {
    ...grid,
    title: titleOf(owner, viewer),
    cells: grid.cells.map((row, y) => row.map((cell, x) => decorate(cell, { x, y }))),
    caption: captionOf(battle, side),
    board: "sea",
    owner,
    ships: listShips(battle, side),
  };
}

function statusOf(battle: Battle): string {
  const { own, winner, aimed, rules } = battle;
  if (winner !== 0) return `Player ${otherSeat(winner)}'s fleet is sunk`;
  if (own.isPlacing) return `place ${own.nextName} (${own.layout.nextLength})`;
  return rules.salvo ? `shot ${aimed.length + 1} of ${battle.volleySize}` : "fire a shot";
}

export function viewOf(battle: Battle, viewer: Viewer): View {
  const left = typeof viewer === "number" ? viewer : 1;
  const hidesAllShips = viewer === undefined && battle.winner === 0;
  const legend = hidesAllShips ? SHOTS_LEGEND : SHIPS_LEGEND;
  return {
    grids: [drawSide(battle, left, viewer), drawSide(battle, otherSeat(left), viewer)],
    status: statusOf(battle),
    legend: battle.rules.salvo ? `${legend}   ? aimed at` : legend,
    rulesInForce: describeRules(battle.rules),
    shortcut: battle.own.isPlacing ? { label: "random fleet", typed: "random" } : undefined,
  };
}
