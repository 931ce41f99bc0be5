/** Turns a finger or a mouse on a grid into picks: a tap, or a piece that is dragged. */
import type { CellRef, ViewGrid } from "@games/core";
import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import type { BoardInput } from "./board-input.js";
import { inCells } from "./geometry.js";

const MAIN_BUTTON = 0;
/** A finger that moves further than this, in pixels, is scrolling and not tapping. */
const TAP_SLACK = 12;

interface Press {
  readonly event: PointerEvent;
  readonly cell: CellRef;
  /** The picker's, when the press began. */
  readonly turnCount: number;
  readonly holdsPiece: boolean;
}

export interface Pointer {
  readonly isOver: boolean;
  /** Where a piece is being dragged, in the units of the SVG. */
  readonly carriedTo: DOMPoint | undefined;
  readonly handlers: {
    readonly onPointerDown: (event: PointerEvent) => void;
    readonly onPointerMove: (event: PointerEvent) => void;
    readonly onPointerUp: (event: PointerEvent) => void;
    readonly onPointerCancel: () => void;
    readonly onPointerLeave: () => void;
    readonly onTouchStart: (event: TouchEvent) => void;
    readonly onContextMenu: (event: Event) => void;
  };
}

function hasStrayed(press: Press, { pointerType, clientX, clientY }: PointerEvent): boolean {
  const distance = Math.hypot(clientX - press.event.clientX, clientY - press.event.clientY);
  return pointerType !== "mouse" && distance > TAP_SLACK;
}

export function usePointer(
  svg: RefObject<SVGSVGElement | null>,
  grid: ViewGrid,
  index: number,
  input: BoardInput,
): Pointer {
  const { picker } = input;
  const press = useRef<Press>(undefined);
  // The cell is kept only so that the grid is drawn again when the pointer comes to another.
  const [over, setOver] = useState<string>();
  const [carriedTo, setCarriedTo] = useState<DOMPoint>();

  const pointOf = ({ clientX, clientY }: PointerEvent): DOMPoint =>
    new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());

  /** Puts the cursor under the pointer. Undefined if that is off the board. */
  function follow(event: PointerEvent): CellRef | undefined {
    const cell = picker.cellAt(grid, { grid: index, ...inCells(grid, pointOf(event)) });
    if (cell) picker.pointAt(cell);
    setOver(cell && `${cell.row} ${cell.column}`);
    return cell;
  }

  function onPointerDown(event: PointerEvent): void {
    // A second finger is a pinch.
    if (!event.isPrimary) onPointerCancel();
    if (!event.isPrimary || event.button !== MAIN_BUTTON) return;
    const cell = follow(event);
    if (!cell) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    press.current = { event, cell, turnCount: picker.turnCount, holdsPiece: picker.grab() };
    input.redraw();
  }

  function onPointerMove(event: PointerEvent): void {
    follow(event);
    if (press.current?.holdsPiece && picker.origin) setCarriedTo(pointOf(event));
  }

  function onPointerCancel(): void {
    press.current = undefined;
    setCarriedTo(undefined);
    setOver(undefined);
  }

  function onPointerUp(event: PointerEvent): void {
    const pressed = press.current;
    onPointerCancel();
    const cell = follow(event);
    if (event.pointerType !== "mouse") setOver(undefined);
    if (!pressed || !cell) return;
    const isSameCell = cell.row === pressed.cell.row && cell.column === pressed.cell.column;
    const isTap = isSameCell && !hasStrayed(pressed, event);
    if (!pressed.holdsPiece && !isTap) return;
    if (pressed.turnCount !== picker.turnCount) input.tooLate?.();
    else if (!pressed.holdsPiece || picker.drop()) input.pick();
    input.redraw();
  }

  /** A finger on a piece drags it. Anywhere else on the board, it may scroll the page. */
  function onTouchStart(event: TouchEvent): void {
    if (press.current?.holdsPiece) event.preventDefault();
  }

  function onContextMenu(event: Event): void {
    if (picker.variant === undefined) return;
    event.preventDefault();
    // A long press on a touch screen opens the menu too, and is no right click.
    if (!press.current) picker.nextVariant();
    input.redraw();
  }

  const onPointerLeave = (): void => {
    setOver(undefined);
  };
  return {
    isOver: over !== undefined,
    carriedTo,
    handlers: {
      onPointerDown,
      onPointerMove,
      onPointerUp,
      onPointerCancel,
      onPointerLeave,
      onTouchStart,
      onContextMenu,
    },
  };
}
