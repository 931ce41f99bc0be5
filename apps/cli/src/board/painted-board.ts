/**
 * A board of coloured blocks. Backgrounds and figures are pixels. Discs and text are drawn over
 * them.
 */
import type { CellRef, Piece } from "@games/core";
import type { Area, Canvas } from "../terminal/canvas.js";
import { blend, type Colour } from "../terminal/colours.js";
import { Pixels } from "../terminal/pixels.js";
import { drawShape, type Shape } from "../terminal/shapes.js";
import { widthOf } from "../terminal/text.js";
import { glyphOf, isVacant, type Decorate, type ShownCell } from "./cells.js";
import { backgroundOf, foregroundOf, isLight, keepsColour, tintOf } from "./cell-colours.js";
import { cellsIn, type PlacedGrid } from "./grid-layout.js";
import { paletteOf, surfaceOf, TINTS, type Surface } from "./palette.js";
import {
  CROWN_SHAPE,
  DISC,
  paintFigure,
  PENCIL_MARKS,
  SMALL_DISC,
  TURNING_DISCS,
  TWO_ROW_DISC,
} from "./sprites.js";

const CROWN = 0xd78700;
const WHITE = 0xffffff;
/** How much of its own colour a ghost has: the preview of a piece at the cursor. */
const GHOST_STRENGTH = 0.6;
/** How much whiter than its disc the last move's dot is. */
const LAST_MOVE_WHITENESS = 0.7;
/** In a cell of fewer rows, a dot or a crown is a character and not a shape. */
const ROWS_FOR_SMALL_SHAPES = 4;
const OUTLOOK_COLOURS = { good: 0x87ff87, even: 0xffffff, bad: 0xffaf87 };
const DARK_OUTLOOK_COLOURS = { good: 0x008700, even: 0x444444, bad: 0xd70000 };

class PaintedBoard {
  readonly #canvas: Canvas;
  readonly #placed: PlacedGrid;
  readonly #surface: Surface;
  readonly #pixels: Pixels;
  /** What goes on once the pixels are drawn. */
  readonly #overlays: (() => void)[] = [];
  /** The cell that is being painted, in pixels. */
  #box: Area = { x: 0, y: 0, width: 0, height: 0 };

  constructor(canvas: Canvas, placed: PlacedGrid) {
    this.#canvas = canvas;
    this.#placed = placed;
    this.#surface = surfaceOf(placed.grid);
    this.#pixels = new Pixels(placed.board);
  }

  draw(decorate: Decorate): void {
    const { grid, size } = this.#placed;
    for (const { place, down, across } of cellsIn(this.#placed)) {
      const y = 2 * down * size.height + size.extraHeight;
      this.#box = { x: across * size.width, y, width: size.width, height: 2 * size.height };
      const cell = grid.cells[place.row]?.[place.column] ?? { text: "" };
      this.#paintCell(decorate(cell, place), place);
    }
    this.#pixels.drawOn(this.#canvas);
    for (const overlay of this.#overlays) overlay();
  }

  get #disc(): Shape {
    return this.#placed.size.height === 2 ? TWO_ROW_DISC : DISC;
  }

  #paintCell(cell: ShownCell, place: CellRef): void {
    const surface = this.#surface;
    const palette = paletteOf(this.#canvas.capabilities);
    const background = tintOf(surface, cell) ?? backgroundOf(palette, surface, cell, place);
    const isLarge = this.#placed.size.height > 1;
    this.#pixels.fill(this.#box, background);
    if (surface === "paper" && isLarge) this.#ruleLines(place);
    if (surface === "frame" && isLarge) this.#addShape(this.#disc, TINTS.hole, background);

    const ghostOf = cell.ghost && !cell.piece ? cell.ghostOf : undefined;
    const isGhost = ghostOf !== undefined;
    const shown = ghostOf ?? cell;
    const foreground = foregroundOf(palette, surface, shown);
    if (cell.moveScore && !isGhost) {
      const foregrounds = isLight(surface) ? DARK_OUTLOOK_COLOURS : OUTLOOK_COLOURS;
      this.#addText(cell.moveScore.short, foregrounds[cell.moveScore.outlook], background);
    } else if (shown.piece && isLarge) {
      this.#paintPiece({ ...cell, ghost: isGhost }, shown.piece, foreground, background);
    } else if (isGhost && shown.piece?.kind === "disc") {
      this.#addText("○", foreground, background);
    } else if (cell.legal && !shown.piece) {
      this.#addDot(background);
    } else if (!isVacant(shown)) {
      this.#addText(this.#textOf(cell, shown), foreground, background, shown.tone !== "faint");
    } else if (surface === "frame" && !isLarge) {
      this.#addText("●", TINTS.hole, background);
    } else if (surface === "paper" && !isLarge) {
      // There is no room for lines, and blank paper would not show where the cells are.
      this.#addText("·", TINTS.line, background);
    }
  }

  #ruleLines({ row, column }: CellRef): void {
    if (row > 0) this.#pixels.fill({ ...this.#box, height: 1 }, TINTS.line);
    if (column > 0) this.#pixels.fill({ ...this.#box, width: 1 }, TINTS.line);
  }

  /** In brackets where a tint would hide what the cell holds. */
  #textOf({ highlight, heat }: ShownCell, shown: ShownCell): string {
    const glyph = glyphOf(this.#canvas, shown);
    if (this.#box.width < glyph.length + 2) return glyph;
    if (highlight === "win" && heat !== undefined) return `[${glyph}]`;
    return highlight === "last" && keepsColour(this.#surface) ? `(${glyph})` : glyph;
  }

  #paintPiece(cell: ShownCell, piece: Piece, colour: Colour, background: Colour): void {
    // A ship is shown by its cell's background alone.
    if (piece.kind === "ship" && !cell.mark) return;
    if (piece.kind === "disc" || piece.kind === "crowned-disc") {
      this.#paintDisc(cell, piece, colour, background);
      return;
    }
    const faded = cell.ghost ? blend(background, colour, GHOST_STRENGTH) : colour;
    const pencilMark = PENCIL_MARKS[piece.kind];
    if (pencilMark) {
      this.#addShape(pencilMark, faded, background);
      return;
    }
    const isPainted = paintFigure(this.#pixels, this.#box, piece.kind, faded);
    if (!isPainted) this.#addText(this.#textOf(cell, { ...cell, piece }), colour, background);
  }

  #paintDisc(
    { ghost, turning = 1, highlight }: ShownCell,
    { kind }: Piece,
    colour: Colour,
    background: Colour,
  ): void {
    const isFrame = this.#surface === "frame";
    if (ghost) {
      this.#addShape(SMALL_DISC, colour, isFrame ? TINTS.hole : background);
      return;
    }
    // After the last of the TURNING_DISCS, the whole disc is drawn.
    const step = Math.floor(turning * (TURNING_DISCS.length + 1));
    this.#addShape(TURNING_DISCS[step] ?? this.#disc, colour, background);
    if (kind === "crowned-disc") this.#addCrown(colour);
    if (isFrame && highlight === "last") {
      this.#addShape(SMALL_DISC, blend(colour, WHITE, LAST_MOVE_WHITENESS), colour);
    }
  }

  #addDot(background: Colour): void {
    if (this.#placed.size.height >= ROWS_FOR_SMALL_SHAPES) {
      this.#addShape(SMALL_DISC, TINTS.legal, background);
    } else {
      this.#addText("●", TINTS.legal, background);
    }
  }

  #addCrown(disc: Colour): void {
    const { board, size } = this.#placed;
    if (size.height >= ROWS_FOR_SMALL_SHAPES) {
      this.#addShape(CROWN_SHAPE, CROWN, disc);
      return;
    }
    const x = board.x + this.#box.x + Math.floor(size.width / 2);
    const y = board.y + Math.floor(this.#box.y / 2) + Math.floor((size.height - 1) / 2);
    this.#overlays.push(() => this.#canvas.put(x, y, "♛", { foreground: CROWN, background: disc }));
  }

  #addShape(shape: Shape, colour: Colour, background: Colour): void {
    const { board, size } = this.#placed;
    const area = {
      x: board.x + this.#box.x,
      y: board.y + Math.floor(this.#box.y / 2),
      width: size.width,
      height: size.height,
    };
    this.#overlays.push(() => {
      drawShape(this.#canvas, area, shape, colour, background);
    });
  }

  #addText(text: string, foreground: Colour, background: Colour, bold = true): void {
    const { board, size } = this.#placed;
    const x = board.x + this.#box.x + Math.max(0, Math.floor((size.width - widthOf(text)) / 2));
    const y = board.y + Math.floor((this.#box.y + size.height) / 2);
    this.#overlays.push(() => this.#canvas.put(x, y, text, { foreground, background, bold }));
  }
}

export function drawPaintedBoard(canvas: Canvas, placed: PlacedGrid, decorate: Decorate): void {
  new PaintedBoard(canvas, placed).draw(decorate);
}
