/** The pieces, each drawn in a square of 100. */
import type { Piece } from "@games/core";
import type { JSX } from "preact";

const BASE = <rect x="25" y="76" width="50" height="11" rx="4" />;

const DISC = (
  <>
    <circle cx="50" cy="50" r="40" />
    <circle class="groove" cx="50" cy="50" r="29" />
  </>
);

const QUEENS_PEARLS = [
  [18, 31],
  [34, 21],
  [50, 16],
  [66, 21],
  [82, 31],
];

const SHAPES: Readonly<Record<Piece["kind"], JSX.Element>> = {
  disc: DISC,
  "crowned-disc": (
    <>
      {DISC}
      <path class="crown" d="M33 63l-3-24 12 10 8-16 8 16 12-10-3 24z" />
    </>
  ),
  cross: <path class="pencil" d="M27 27l46 46M73 27L27 73" />,
  ring: <circle class="pencil" cx="50" cy="50" r="26" />,
  ship: <rect x="12" y="12" width="76" height="76" rx="26" />,
  line: <path class="pencil" d="M14 50h72" />,
  square: <rect x="12" y="12" width="76" height="76" rx="8" />,
  pawn: (
    <>
      <path d="M37 45h26l-5 8c1 10 5 17 11 23H31c6-6 10-13 11-23z" />
      <circle cx="50" cy="33" r="13" />
      {BASE}
    </>
  ),
  rook: (
    <>
      <path d="M28 17h10v8h7v-8h10v8h7v-8h10v19l-7 6v26l6 8H29l6-8V42l-7-6z" />
      <path class="detail" d="M38 42h24M38 68h24" />
      {BASE}
    </>
  ),
  knight: (
    <>
      <path d="M32 76c0-14 8-20 15-28-5 0-9 3-13 7-3 3-7 3-10 0l-3-4c-1-2-1-4 1-7l14-19 2-12 9 9c19 1 27 20 25 54z" />
      <path class="detail" d="M39 35l1-1M55 31c8 7 10 21 9 36" />
      {BASE}
    </>
  ),
  bishop: (
    <>
      <path d="M50 20c12 9 18 19 18 28 0 7-4 12-8 14l5 14H35l5-14c-4-2-8-7-8-14 0-9 6-19 18-28z" />
      <circle cx="50" cy="15" r="5.5" />
      <path class="detail" d="M56 35l-8 12M43 62h14" />
      {BASE}
    </>
  ),
  queen: (
    <>
      <path d="M31 76L18 33l18 20-2-30 12 27 4-32 4 32 12-27-2 30 18-20-13 43z" />
      {QUEENS_PEARLS.map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r="5" />
      ))}
      <path class="detail" d="M34 66c10-3 22-3 32 0" />
      {BASE}
    </>
  ),
  king: (
    <>
      <path d="M47 7h6v6h6v6h-6v9h-6v-9h-6v-6h6z" />
      <path d="M50 27c5 0 8 5 7 12 9-8 25-4 23 10-1 9-9 16-12 27H32c-3-11-11-18-12-27-2-14 14-18 23-10-1-7 2-12 7-12z" />
      <path class="detail" d="M50 45v14M35 66c10-3 20-3 30 0" />
      {BASE}
    </>
  ),
};

export function PieceShape({ piece }: { piece: Piece }): JSX.Element {
  return <g class={`piece ${piece.colour}`}>{SHAPES[piece.kind]}</g>;
}

/** A piece by itself, in a line of text. */
export function PieceIcon({ piece }: { piece: Piece }): JSX.Element {
  return (
    <svg class="piece-icon" viewBox="0 0 100 100" role="img" aria-label={describePiece(piece)}>
      <PieceShape piece={piece} />
    </svg>
  );
}

export function describePiece({ kind, colour }: Piece): string {
  const isNamedByShape = kind === "ship" || kind === "cross" || kind === "ring";
  return isNamedByShape ? kind : `${colour} ${kind.replace("-", " ")}`;
}
