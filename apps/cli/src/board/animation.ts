/** Brief animations. They only change how cells are drawn, so the game never waits for one. */
import type { CellRef, Standing, ViewCell, ViewGrid } from "@games/core";
import type { Snapshot } from "@games/table";
import type { ShownCell } from "./cells.js";

const FRAME_MS = 30;
/** How long a move's animation takes. It is shorter than the pause before the computer's move. */
const MOVE_MS = 260;
const BLOW_MS = 600;
const LONGEST_FIGHT_MS = 6000;
/** The share of its width that a turning disc keeps, so that it never vanishes. */
const THINNEST = 0.15;

const cellAt = (grid: ViewGrid | undefined, { row, column }: CellRef): ViewCell | undefined =>
  grid?.cells[row]?.[column];

/** The row where a disc was added to this place's column, or -1. */
function landingRow(before: ViewGrid, after: ViewGrid, place: CellRef): number {
  const hasPiece = (grid: ViewGrid, row: number): boolean =>
    cellAt(grid, { ...place, row })?.piece !== undefined;
  return after.cells.findIndex((_, row) => hasPiece(after, row) && !hasPiece(before, row));
}

export class Animation {
  readonly #redraw: () => void;
  #before: Snapshot | undefined;
  #startedAt = 0;
  #timer: NodeJS.Timeout | undefined;
  #lengthMs = 0;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** Replaces any animation under way. Only a move that is added to the game is shown moving. */
  start(before: Snapshot, after: Snapshot): void {
    this.stop();
    const { grids, fight } = after.view;
    const hasMovingDiscs = grids.some(({ board }) => board === "frame" || board === "felt");
    const isNextMove = after.log.length === before.log.length + 1;
    if (!isNextMove || (!hasMovingDiscs && !fight)) return;
    this.#before = before;
    this.#startedAt = performance.now();
    this.#lengthMs = fight ? Math.min(LONGEST_FIGHT_MS, BLOW_MS * fight.length) : MOVE_MS;
    this.#timer = setInterval(() => {
      if (this.#progress() === 1) this.stop();
      this.#redraw();
    }, FRAME_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#before = undefined;
  }

  /**
   * The scene to draw now. During a fight's animation it has only the blows so far, and no result.
   */
  sceneNow(scene: Snapshot): Snapshot {
    const { fight, standings } = scene.view;
    const told = fight?.slice(0, 1 + Math.floor(this.#progress() * fight.length));
    const latest = told?.at(-1);
    if (!latest || latest === fight?.at(-1)) return scene;
    const withHealth = (standing: Standing, now: number): Standing => ({
      ...standing,
      health: standing.health && { ...standing.health, now },
    });
    const [first, second] = latest.health;
    const standingsNow =
      standings && ([withHealth(standings[0], first), withHealth(standings[1], second)] as const);
    const view = { ...scene.view, fight: told, standings: standingsNow };
    return { ...scene, view, outcome: undefined, score: undefined };
  }

  /** The cell as it looks at this moment. */
  cellNow(scene: Snapshot, cell: ViewCell, place: CellRef): ShownCell {
    const grid = scene.view.grids[place.grid];
    const gridBefore = this.#before?.view.grids[place.grid];
    const was = cellAt(gridBefore, place);
    if (!grid || !gridBefore || !was) return cell;
    const progress = this.#progress();
    if (grid.board === "frame") {
      const landing = landingRow(gridBefore, grid, place);
      // Squaring the progress makes the disc gather speed.
      const row = Math.min(landing, Math.floor(progress ** 2 * (landing + 1)));
      const falling = place.row === row ? cellAt(grid, { ...place, row: landing }) : was;
      return { ...(falling ?? cell), highlight: undefined };
    }
    if (cell.mark !== "flipped") return cell;
    const turning = Math.max(THINNEST, Math.abs(2 * progress - 1));
    const faceUp = progress < 0.5 ? was : cell;
    return { ...faceUp, mark: "flipped", highlight: undefined, turning };
  }

  /** From 0 to 1. */
  #progress(): number {
    if (!this.#before) return 1;
    return Math.min(1, (performance.now() - this.#startedAt) / this.#lengthMs);
  }
}
