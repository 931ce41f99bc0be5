/** A grid that follows a finger, a mouse and the keyboard. */
import type { ViewGrid } from "@games/core";
import type { MarkCell } from "@games/table";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { classNames } from "../parts/class-names.js";
import { Arrow } from "./arrow.js";
import type { BoardInput } from "./board-input.js";
import { CELL } from "./geometry.js";
import { cellId, Grid } from "./grid.js";
import { PieceShape } from "./pieces.js";
import { usePointer } from "./use-pointer.js";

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

export function LiveGrid({ grid, index, label, isInPlay, input }: LiveGridProps): JSX.Element {
  const { picker, advice } = input;
  const svg = useRef<SVGSVGElement>(null);
  const { isOver, carriedTo, handlers } = usePointer(svg, grid, index, input);
  /** Whether the keyboard is in use here, so that its cursor must be seen. */
  const [isKeyed, setKeyed] = useState(false);
  const isAdvised = advice?.path[0]?.grid === index;
  const showsCursor = isOver || isKeyed;

  function moveCursor([down, right]: [number, number]): void {
    const from = picker.cursor?.grid === index ? picker.cursor : { grid: index, row: 0, column: 0 };
    picker.pointAt(picker.cellBeside(grid, from, down, right) ?? from);
  }

  function onKey(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const picks = event.key === "Enter" || event.key === " ";
    if (!arrow && !picks && event.key !== "Escape") return;
    if (arrow && input.yieldsArrows && !isKeyed) return;
    event.preventDefault();
    event.stopPropagation();
    // Enter must not play a cell while the cursor is hidden. The first Enter only shows the cursor.
    const wasSeen = showsCursor && picker.cursor?.grid === index;
    moveCursor(arrow ?? [0, 0]);
    if (picks && wasSeen) input.pick();
    if (event.key === "Escape") picker.cancel();
    setKeyed(true);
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
  const markCell: MarkCell = (cell, place) => {
    const shown = marked(cell, place);
    return showsCursor ? shown : { ...shown, cursor: false, ghost: shown.isSent, refused: false };
  };
  const { cursor, origin } = picker;
  const carried =
    origin?.grid === index ? grid.cells[origin.row]?.[origin.column]?.piece : undefined;
  return (
    <div
      class={classNames(
        "live-grid",
        isInPlay && "in-play",
        carriedTo && "carrying",
        picker.isAsking && "asking",
      )}
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-activedescendant={
        cursor?.grid === index ? cellId(index, cursor.row, cursor.column) : undefined
      }
      {...handlers}
      onMouseDown={() => {
        setKeyed(false);
      }}
      onFocus={({ currentTarget }) => {
        setKeyed(currentTarget.matches(":focus-visible"));
      }}
      onBlur={() => {
        setKeyed(false);
      }}
      onKeyDown={onKey}
    >
      <Grid grid={grid} index={index} markCell={markCell} svgRef={svg}>
        {isAdvised && !picker.isAsking && <Arrow grid={grid} gesture={advice} />}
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
