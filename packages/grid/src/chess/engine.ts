/** Runs the chess kernel. It takes positions in FEN, and moves as UCI writes them: `e7e8q`. */
import { range, type Random } from "@games/core";
import { deepen, type DeepenOptions, type Ranking } from "../search/deepen.js";
import { KernelInstance, type BudgetExports } from "../search/kernel.js";
import { decodeWideWeights, setWeights, type WeightExports } from "../search/weights.js";
import { moveName, setUpBoard, type BoardExports } from "./encoding.js";
import { KERNEL_BASE64 } from "./kernel.generated.js";
import { WEIGHTS_BASE64 } from "./weights.js";

/** The exports of `kernel/chess/index.ts`. */
interface ChessExports extends BudgetExports, BoardExports, WeightExports {
  resetTable(bits: number): void;
  forgetOrdering(): void;
  setMisjudgement(most: number, seed: number): void;
  listLegalMoves(): number;
  legalMove(index: number): number;
  perft(depth: number): number;
  scoreMove(move: number, depth: number, alpha: number, beta: number): number;
  reductionOf(move: number, depth: number, tried: number): number;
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

/** How much a score usually changes from one depth to the next. */
const WINDOW = 18;
const SMALLEST_TABLE_BITS = 10;
/** 32 MiB. */
const LARGEST_TABLE_BITS = 20;

export class Engine {
  readonly #kernel = new KernelInstance<ChessExports>(KERNEL_BASE64);

  constructor(weights = decodeWideWeights(WEIGHTS_BASE64)) {
    setWeights(this.#kernel.exports, weights);
  }

  /** How many positions the latest search visited. */
  get nodes(): number {
    return this.#kernel.nodes;
  }

  /** The FEN must have been checked. */
  setUp(fen: string): void {
    setUpBoard(this.#kernel.exports, fen);
  }

  /** False, with nothing changed, for a move that is not legal. */
  play(move: string): boolean {
    const code = this.legalCodes().get(move);
    if (code !== undefined) this.#kernel.exports.playMove(code);
    return code !== undefined;
  }

  legalMoves(): string[] {
    return [...this.legalCodes().keys()];
  }

  perft(depth: number): number {
    return this.#kernel.exports.perft(depth);
  }

  /**
   * Searches the position. Nothing is kept from an earlier search, so the result can be repeated.
   */
  search(options: EngineOptions): Ranking<string> {
    const { maxNodes = Infinity, random, misjudgement = 0, candidates } = options;
    const kernel = this.#kernel;
    const { exports } = kernel;
    const neededBits = Math.ceil(Math.log2(maxNodes)) - 1;
    exports.resetTable(Math.max(SMALLEST_TABLE_BITS, Math.min(LARGEST_TABLE_BITS, neededBits)));
    exports.forgetOrdering();
    exports.setMisjudgement(misjudgement, random?.int(2 ** 31) ?? 0);
    kernel.restartCount();

    const codes = this.legalCodes();
    const moves = [...codes.keys()].filter((move) => candidates?.includes(move) ?? true);
    return deepen(
      {
        kernel,
        moves: random?.shuffle(moves) ?? moves,
        window: WINDOW + misjudgement,
        scoreMove: (move, depth, alpha, beta) =>
          exports.scoreMove(codes.get(move) as number, depth, alpha, beta),
        reductionOf: (move, depth, tried) =>
          exports.reductionOf(codes.get(move) as number, depth, tried),
        replies: () => this.#replies(),
      },
      options,
    );
  }

  /** Each legal move's number in the kernel. */
  legalCodes(): Map<string, number> {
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
