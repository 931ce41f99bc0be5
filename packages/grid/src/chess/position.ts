import { otherSeat, type GameState, type Seat, type StateGame } from "@games/core";
import { Chess, type Move } from "chess.js";
import { castlingSide, whyNoCastling } from "./castling.js";
import { fieldsOf } from "./fen.js";

/** UCI's `e7e5`, which people also write as `e7-e5`, or `e5xd4` for a capture. */
const BY_SQUARES = /^([a-h][1-8])[-x]?([a-h][1-8])=?([qrbnQRBN])?[+#]?$/;

/** A position whose rules come from chess.js. That library is slow, so its answers are cached. */
export class ChessPosition implements GameState {
  #board: Chess | undefined;
  #moves: string[] | undefined;
  #details: Move[] | undefined;
  /**
   * The same move is checked, then named, then made. With this cache, chess.js is asked only once.
   */
  #lastTried: { move: string; played: Move | undefined } | undefined;
  #known: { ending: string | undefined } | undefined;

  constructor(
    readonly fen: string,
    readonly mover: Seat = 1,
    readonly previous?: ChessPosition,
    readonly lastMove?: Move,
    /** While this is above 0, the game goes on past a draw that could be claimed. */
    readonly drawFreePlies: number = Math.max(0, (previous?.drawFreePlies ?? 0) - 1),
  ) {}

  get board(): Chess {
    this.#board ??= new Chess(this.fen, { skipValidation: true });
    return this.#board;
  }

  /** The legal moves with their squares. This takes several times as long as `moves`. */
  get details(): Move[] {
    this.#details ??= this.board.moves({ verbose: true });
    return this.#details;
  }

  get moves(): string[] {
    this.#moves ??= this.over ? [] : this.board.moves();
    return this.#moves;
  }

  get over(): boolean {
    return this.ending !== undefined;
  }

  get winner(): 0 | 1 | 2 {
    return this.ending === "checkmate" ? otherSeat(this.mover) : 0;
  }

  get ending(): string | undefined {
    this.#known ??= { ending: this.#findEnding() };
    return this.#known.ending;
  }

  /** The moves from the start to here. */
  get line(): Move[] {
    const backwards = this.lastMove ? [this.lastMove] : [];
    for (let earlier = this.previous; earlier?.lastMove; earlier = earlier.previous) {
      backwards.push(earlier.lastMove);
    }
    return backwards.reverse();
  }

  get startFen(): string {
    return this.line[0]?.before ?? this.fen;
  }

  /** The SAN of a legal move given in SAN, with or without its check sign, or in UCI. */
  canonical(move: string): string | undefined {
    return this.#find(move)?.san;
  }

  after(move: string): ChessPosition | undefined {
    const played = this.#find(move);
    return played && new ChessPosition(played.after, otherSeat(this.mover), this, played);
  }

  refusal(written: string): string {
    const move = written.replace(/(?<=[a-h][1-8])-(?=[a-h][1-8])/, "");
    const side = castlingSide(this.board, move);
    const noCastling = side && whyNoCastling(this.board, side);
    if (noCastling) return noCastling;
    if (!/^([KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](=?[QRBNqrbn])?|O-O(-O)?)[+#]?$/.test(move)) {
      return "a move is in SAN, such as e4, Nf3 or O-O, or in UCI, such as g1f3";
    }
    const plain = (san: string): string =>
      san.replace(/^([KQRBN])[a-h]?[1-8]?x?(?=[a-h][1-8])/, "$1").replace(/=.|[+#]/g, "");
    const meant = this.details
      .filter(({ san, lan }) => plain(san) === plain(move) || lan.startsWith(move))
      .map(({ san }) => san);
    if (meant.length > 0) return `say which: ${meant.join(" or ")}`;
    return this.board.inCheck()
      ? "your king is in check, and that does not end it"
      : "no piece can legally do that";
  }

  /** Why the game could be called a draw here, although there may be moves. */
  claimableDraw(): string | undefined {
    const { board } = this;
    if (board.isInsufficientMaterial()) return "neither side can mate";
    if (board.isDrawByFiftyMoves()) return "50 moves each without a capture or a pawn's move";
    const key = this.fen.replace(/ \d+ \d+$/, " ");
    // No position from before the last capture or pawn's move can come again.
    const { quietPlies } = fieldsOf(this.fen);
    let seen = 1;
    let earlier = this.previous;
    for (let back = 1; earlier && back <= quietPlies; back++) {
      if (earlier.fen.startsWith(key)) seen++;
      earlier = earlier.previous;
    }
    return seen >= 3 ? "the same position for the third time" : undefined;
  }

  #find(move: string): Move | undefined {
    if (this.#lastTried?.move !== move) this.#lastTried = { move, played: this.#tryOut(move) };
    return this.#lastTried.played;
  }

  /**
   * Checks a move by playing it and taking it back, which is far quicker than listing every move.
   * chess.js accepts more spellings than are allowed here, so the result is checked again.
   */
  #tryOut(move: string): Move | undefined {
    const [, from, to, piece] = BY_SQUARES.exec(move) ?? [];
    const promotion = piece?.toLowerCase();
    if (!from && (this.over || !/^[a-hKQRBNO]/.test(move))) return undefined;
    let played: Move;
    try {
      played = this.board.move(from && to ? { from, to, promotion } : move, { strict: true });
    } catch {
      return undefined;
    }
    this.board.undo();
    const withoutSign = (san: string): string => san.replace(/[+#]$/, "");
    const isMeant = from
      ? played.promotion === promotion
      : withoutSign(played.san) === withoutSign(move);
    return isMeant ? played : undefined;
  }

  #findEnding(): string | undefined {
    const { board } = this;
    if (board.isCheckmate()) return "checkmate";
    if (board.isStalemate()) return "stalemate";
    return this.drawFreePlies > 0 ? undefined : this.claimableDraw();
  }
}

/** A game's position as its full internal type. The public type leaves some members out. */
export const positionOf = (game: StateGame): ChessPosition => game.currentState() as ChessPosition;
