import { drawView, range, type ViewCell, type ViewGrid } from "@games/core";
import type { Board } from "./board.js";
import { columnName, type Point, type Size } from "./geometry.js";

export const WATER: ViewCell = { text: ".", symbol: "·", tone: "faint" };
export const MISSED: ViewCell = { text: "o" };
export const STRUCK: ViewCell = { text: "X", tone: "red" };

export const SHOTS_LEGEND = ". not shot   o miss   X hit";
export const SHIPS_LEGEND = `${SHOTS_LEGEND}   a number: that ship`;

export function labelledGrid(size: Size, drawCell: (point: Point) => ViewCell): ViewGrid {
  return {
    columnLabels: range(size.width).map(columnName),
    rowLabels: range(size.height).map((y) => `${y + 1}`),
    cells: range(size.height).map((y) => range(size.width).map((x) => drawCell({ x, y }))),
  };
}

/** Draws a board, for its owner or for the enemy. */
export class MapPrinter {
  readonly #board: Board;

  /**
   * It keeps the board itself and not a copy, so each map shows the board as it is at that time.
   */
  constructor(board: Board) {
    this.#board = board;
  }

  /** The owner's map, where a ship shows as its index in the board's list. */
  ownGrid(): ViewGrid {
    const ships = [...this.#board.ships];
    return labelledGrid(this.#board, (point) => {
      const cell = this.#board.getCell(point.x, point.y);
      if (!cell?.ship || cell.shot) return this.#shotAt(point);
      return { text: `${ships.indexOf(cell.ship)}`, tone: "cyan" };
    });
  }

  /** The enemy's map, which shows only the shots. */
  enemyGrid(): ViewGrid {
    return labelledGrid(this.#board, (point) => this.#shotAt(point));
  }

  /** The owner's map as text, with a legend and the list of ships. */
  printOwn(): string {
    const caption: string[] = [];
    this.#board.ships.print((line) => caption.push(line));
    return drawView({ grids: [{ ...this.ownGrid(), caption }], status: "", legend: SHIPS_LEGEND });
  }

  /** The enemy's map as text, with a legend. */
  printEnemy(): string {
    return drawView({ grids: [this.enemyGrid()], status: "", legend: SHOTS_LEGEND });
  }

  #shotAt({ x, y }: Point): ViewCell {
    const cell = this.#board.getCell(x, y);
    if (!cell?.shot) return WATER;
    return cell.ship ? STRUCK : MISSED;
  }
}
