/** A grid that follows a finger, a mouse and the keyboard. */
import type { CellRef, ViewGrid } from "@games/core";
import type { MarkCell } from "@games/table";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { classNames } from "../parts/class-names.js";
import { useRedraw } from "../parts/hooks.js";
import type { BoardInput } from "./board-input.js";
import { CELL } from "./cell.js";
import { cellId, Grid } from "./grid.js";
import { PieceShape } from "./pieces.js";

interface LiveGridProps {
  readonly grid: ViewGrid;
  readonly index: number;
  readonly label: string;
  /** Whether a move can be made on it now. */
  readonly isInPlay: boolean;
  readonly input: BoardInput;
}

const ARROWS: Partial<Record<string, [down: number, right: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const MAIN_BUTTON = 0;

export function LiveGrid({ grid, index, label, isInPlay, input }: LiveGridProps): JSX.Element {
  const { picker, pick } = input;
  const svg = useRef<SVGSVGElement>(null);
  const redraw = useRedraw();
  const [isPointedAt, setPointedAt] = useState(false);
  const [carriedTo, setCarriedTo] = useState<DOMPoint>();
  /**
   * What the press that is under way has done. A move is made only on letting go, so that a finger
   * can slide to its cell.
   */
  const press = useRef<"picked up" | "aiming">(undefined);

  const pointOf = ({ clientX, clientY }: PointerEvent): DOMPoint =>
    new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());

  /** Puts the cursor under the pointer. False if that is off the board. */
  function follow(event: PointerEvent): boolean {
    const { x, y } = pointOf(event);
    const place = { grid: index, row: Math.floor(y / CELL), column: Math.floor(x / CELL) };
    const isOnBoard = grid.cells[place.row]?.[place.column] !== undefined;
    if (isOnBoard) picker.pointAt(place);
    setPointedAt(isOnBoard);
    redraw();
    return isOnBoard;
  }

  function onPress(event: PointerEvent): void {
    if (event.button !== MAIN_BUTTON) return;
    const isOnBoard = follow(event);
    if (!isOnBoard) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    press.current = picker.canPickUp ? "picked up" : "aiming";
    if (press.current === "picked up") pick();
  }

  function onMove(event: PointerEvent): void {
    follow(event);
    if (press.current === "picked up" && picker.origin) setCarriedTo(pointOf(event));
  }

  function letGo(): void {
    press.current = undefined;
    setCarriedTo(undefined);
  }

  function onRelease(event: PointerEvent): void {
    const isOnBoard = follow(event);
    const dropsPiece = press.current === "picked up" && picker.isCarrying;
    if (isOnBoard && (press.current === "aiming" || dropsPiece)) pick();
    if (event.pointerType !== "mouse") setPointedAt(false);
    letGo();
  }

  function onKey(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const { row, column } = picker.cursor?.grid === index ? picker.cursor : { row: 0, column: 0 };
    const [down, right] = arrow ?? [0, 0];
    const next: CellRef = { grid: index, row: row + down, column: column + right };
    if (grid.cells[next.row]?.[next.column]) picker.pointAt(next);
    if (event.key === "Enter" || event.key === " ") pick();
    else if (event.key === "Escape") picker.cancel();
    else if (!arrow) return;
    event.preventDefault();
    event.stopPropagation();
    setPointedAt(true);
    redraw();
  }

  function onRightClick(event: Event): void {
    if (picker.variant === undefined) return;
    event.preventDefault();
    // A long press on a touch screen opens the menu too, and is no right click.
    if (!press.current) picker.nextVariant();
    input.redraw();
  }

  // R works wherever the focus is, since a ship is aimed with the mouse alone.
  useEffect(() => {
    const turnOnR = ({ key, ctrlKey, metaKey, target }: KeyboardEvent): void => {
      const isR = key.toLowerCase() === "r" && !ctrlKey && !metaKey;
      if (!isR || !isInPlay || target instanceof HTMLInputElement) return;
      picker.nextVariant();
      input.redraw();
    };
    addEventListener("keydown", turnOnR);
    return () => {
      removeEventListener("keydown", turnOnR);
    };
  }, [picker, isInPlay]);

  const marked = input.marker();
  const showsCursor = isPointedAt || input.showsCursor;
  const markCell: MarkCell = (cell, place) =>
    showsCursor
      ? marked(cell, place)
      : { ...marked(cell, place), cursor: false, ghost: false, refused: false };
  const { cursor, origin } = picker;
  const carried =
    origin?.grid === index ? grid.cells[origin.row]?.[origin.column]?.piece : undefined;
  return (
    <div
      class={classNames("live-grid", isInPlay && "in-play", carriedTo && "carrying")}
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={
        cursor?.grid === index ? cellId(index, cursor.row, cursor.column) : undefined
      }
      onPointerDown={onPress}
      onPointerMove={onMove}
      onPointerUp={onRelease}
      onPointerCancel={letGo}
      onPointerLeave={() => {
        setPointedAt(false);
      }}
      onBlur={() => {
        setPointedAt(false);
      }}
      onKeyDown={onKey}
      onContextMenu={onRightClick}
    >
      <Grid grid={grid} index={index} markCell={markCell} svgRef={svg}>
        {carried && carriedTo && (
          <g
            aria-hidden="true"
            transform={`translate(${carriedTo.x - CELL / 2} ${carriedTo.y - CELL / 2})`}
          >
            <PieceShape piece={carried} />
          </g>
        )}
      </Grid>
    </div>
  );
}
