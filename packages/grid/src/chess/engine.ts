/** The chess kernel, in FEN and in UCI's moves such as `e7e8q`. */
import type { Random } from "@games/core";
import { deepen, type DeepenOptions, type Ranking } from "../search/deepen.js";
import { KernelInstance, type BudgetExports } from "../search/kernel.js";
import { letter, range } from "../squares.js";
import { KERNEL_BASE64 } from "./kernel.generated.js";

/** The exports of `kernel/chess/index.ts`. */
interface ChessExports extends BudgetExports {
  resetTable(bits: number): void;
  forgetOrdering(): void;
  setMisjudgement(most: number, seed: number): void;
  clearBoard(): void;
  putPiece(piece: number, square: number): void;
  setState(mover: number, rights: number, passed: number, quietPlies: number): void;
  playMove(move: number): void;
  listLegalMoves(): number;
  legalMove(index: number): number;
  perft(depth: number): number;
  scoreMove(move: number, depth: number, alpha: number, beta: number): number;
  replyAt(index: number): number;
}

export interface EngineOptions extends DeepenOptions<string> {
  /** Breaks ties between moves, and seeds the misjudgement. */
  readonly random?: Random | undefined;
  /** The most by which each position is misjudged, in hundredths of a pawn. */
  readonly misjudgement?: number | undefined;
  /** The moves to consider, when not all of them. */
  readonly candidates?: readonly string[] | undefined;
}

/** A piece's number in the kernel is its index here. */
const PIECES = " PNBRQK  pnbrqk";
const NO_SQUARE = 64;
const LONGEST_QUIET_RUN = 1000;
const WINDOW = 18;
const SMALLEST_TABLE_BITS = 10;
/** 32 MiB. */
const LARGEST_TABLE_BITS = 20;

const squareName = (square: number): string => `${letter(square & 7)}${(square >> 3) + 1}`;

function moveName(move: number): string {
  const promotion = PIECES.charAt(move >> 12)
    .trim()
    .toLowerCase();
  return squareName(move & 63) + squareName((move >> 6) & 63) + promotion;
}

export class Engine {
  readonly #kernel = new KernelInstance<ChessExports>(KERNEL_BASE64);

  /** Of the latest search. */
  get nodes(): number {
    return this.#kernel.nodes;
  }

  /** The FEN must have been checked. */
  setUp(fen: string): void {
    const { exports } = this.#kernel;
    const [placement = "", mover, castling = "", passed, quietPlies] = fen.split(" ");
    exports.clearBoard();
    placement.split("/").forEach((row, fromTop) => {
      const cells = row.replace(/\d/g, (count) => " ".repeat(Number(count)));
      for (const file of range(8)) {
        const piece = PIECES.indexOf(cells.charAt(file));
        if (piece > 0) exports.putPiece(piece, 8 * (7 - fromTop) + file);
      }
    });
    const rights = ["K", "Q", "k", "q"].reduce(
      (bits, right, at) => (castling.includes(right) ? bits | (1 << at) : bits),
      0,
    );
    const passedSquare = range(64).find((square) => squareName(square) === passed) ?? NO_SQUARE;
    exports.setState(
      mover === "b" ? 1 : 0,
      rights,
      passedSquare,
      Math.min(LONGEST_QUIET_RUN, Number(quietPlies ?? 0)),
    );
  }

  /** False, with nothing changed, for a move that is not legal. */
  play(move: string): boolean {
    const code = this.#legalCodes().get(move);
    if (code !== undefined) this.#kernel.exports.playMove(code);
    return code !== undefined;
  }

  legalMoves(): string[] {
    return [...this.#legalCodes().keys()];
  }

  perft(depth: number): number {
    return this.#kernel.exports.perft(depth);
  }

  /** Nothing is kept from an earlier search, so the same question gets the same answer. */
  search(options: EngineOptions): Ranking<string> {
    const { maxNodes = Infinity, random, misjudgement = 0, candidates } = options;
    const kernel = this.#kernel;
    const { exports } = kernel;
    const neededBits = Math.ceil(Math.log2(maxNodes)) - 1;
    exports.resetTable(Math.max(SMALLEST_TABLE_BITS, Math.min(LARGEST_TABLE_BITS, neededBits)));
    exports.forgetOrdering();
    exports.setMisjudgement(misjudgement, random?.int(2 ** 31) ?? 0);
    kernel.restartCount();

    const codes = this.#legalCodes();
    const moves = [...codes.keys()].filter((move) => candidates?.includes(move) ?? true);
    return deepen(
      {
        kernel,
        moves: random?.shuffle(moves) ?? moves,
        window: WINDOW + misjudgement,
        scoreMove: (move, depth, alpha, beta) =>
          exports.scoreMove(codes.get(move) as number, depth, alpha, beta),
        replies: () => this.#replies(),
      },
      options,
    );
  }

  #legalCodes(): Map<string, number> {
    const { exports } = this.#kernel;
    const codes = range(exports.listLegalMoves()).map((index) => exports.legalMove(index));
    return new Map(codes.map((code) => [moveName(code), code]));
  }

  #replies(): string[] {
    const replies: string[] = [];
    while (true) {
      const code = this.#kernel.exports.replyAt(replies.length);
      if (code === 0) return replies;
      replies.push(moveName(code));
    }
  }
}
