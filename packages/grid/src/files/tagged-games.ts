/** Sorts the tokens of PGN or PDN into games, and keeps each game's main line. */
import { tokensOf, type Token } from "./tokens.js";
import { WrittenGame } from "./written-game.js";

const DEEPEST_VARIATION = 100;
/** A second one of these tags starts another game, even where the first had no moves. */
const ONCE_IN_A_GAME = ["event", "fen"];
const CLOCK = /%clk\s{1,9}(?:(\d{1,4}):)?(\d{1,4}):(\d{1,2}(?:\.\d{1,3})?)/;
/** Between games there may be headings and other prose, which this tells from a move. */
const LOOKS_LIKE_MOVE = /^(\d+[-x:]\d|[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?!\d)|O-O)/i;

function clockIn(comment: string): number | undefined {
  const found = CLOCK.exec(comment);
  if (!found) return undefined;
  const [, hours = 0, minutes, seconds] = found;
  return Math.round(1000 * (3600 * Number(hours) + 60 * Number(minutes) + Number(seconds)));
}

/** Takes the tokens of one game, or of the prose between two. */
class GameReader {
  readonly #game: WrittenGame;
  readonly #results: RegExp;
  #hasHeader = false;
  #isNumbered = false;
  #depth = 0;
  /** Where the outermost open variation starts. */
  #variationLine = 0;

  constructor(line: number, results: RegExp) {
    this.#game = new WrittenGame(line);
    this.#results = results;
  }

  /** False for what may be only a heading that mentions a move. */
  get isSurelyGame(): boolean {
    const { moves, result } = this.#game;
    return this.#hasHeader || (moves.length > 0 && (this.#isNumbered || result !== undefined));
  }

  /** Whether the token is the first of the next game. */
  endsBefore(token: Token): boolean {
    const { tags, moves, result } = this.#game;
    const hasEnded = result !== undefined;
    if (token.type === "tag") {
      const name = token.name.toLowerCase();
      const isRepeated = ONCE_IN_A_GAME.includes(name) && tags.has(name);
      return !this.#hasHeader || hasEnded || moves.length > 0 || isRepeated;
    }
    if (token.type === "broken-tag") return hasEnded;
    if (this.#depth > 0) return false;
    if (token.type === "move-number" && token.number === 1) {
      return hasEnded || (!this.#hasHeader && moves.length > 1);
    }
    // In older PDN a star also marks a forced move, and the numbered moves go on after it.
    const mayGoOn = result === "*" && this.#isNumbered;
    return hasEnded && !mayGoOn && this.#isMove(token);
  }

  take(token: Token): void {
    switch (token.type) {
      case "tag":
        this.#hasHeader = true;
        this.#game.tags.set(token.name.toLowerCase(), token.value.trim());
        break;
      case "broken-tag":
        this.#hasHeader = true;
        this.#noteFault(token.line, 'a tag is written [Name "value"], on one line');
        break;
      case "unclosed-comment":
        this.#noteFault(token.line, 'the comment that starts here has no "}"');
        break;
      case "(":
        this.#openVariation(token.line);
        break;
      case ")":
        this.#closeVariation(token.line);
        break;
      default:
        if (this.#depth === 0) this.#takeMainLine(token);
    }
  }

  finish(): WrittenGame {
    if (this.#depth > 0) {
      this.#noteFault(this.#variationLine, 'the variation that starts here has no ")"');
    }
    return this.#game;
  }

  /**
   * Records an error, unless it comes after the result. Text there cannot make the game invalid.
   */
  #noteFault(line: number, reason: string): void {
    if (this.#game.result === undefined) this.#game.noteFault(line, reason);
  }

  #isMove(token: Token): boolean {
    if (token.type !== "word") return false;
    return LOOKS_LIKE_MOVE.test(token.text) && !this.#results.test(token.text);
  }

  #openVariation(line: number): void {
    if (this.#depth === 0) this.#variationLine = line;
    this.#depth++;
    if (this.#depth > DEEPEST_VARIATION) {
      this.#noteFault(line, `its variations are nested more than ${DEEPEST_VARIATION} deep`);
    }
  }

  #closeVariation(line: number): void {
    if (this.#depth > 0) this.#depth--;
    else this.#noteFault(line, 'this ")" closes no variation');
  }

  #takeMainLine(token: Token): void {
    const game = this.#game;
    const lastMove = game.moves.at(-1);
    if (token.type === "move-number") this.#isNumbered = true;
    if (token.type === "comment" && lastMove) lastMove.leftMs ??= clockIn(token.text);
    if (token.type !== "word") return;
    if (this.#results.test(token.text)) {
      game.result ??= token.text;
    } else if (!this.#isProse(token)) {
      game.result = undefined;
      game.addMove(token.text, token.line);
    }
  }

  /**
   * Whether a word is ordinary text between games. Inside a game every word counts as a move, so
   * that a misspelt move is reported and not skipped.
   */
  #isProse(word: Token & { type: "word" }): boolean {
    if (this.#isMove(word)) return false;
    if (this.#game.result !== undefined) return true;
    const isFirstMove = this.#isNumbered && /\d/.test(word.text);
    return !this.#hasHeader && this.#game.moves.length === 0 && !isFirstMove;
  }
}

function* readersOf(text: string, results: RegExp): Generator<GameReader> {
  let reader: GameReader | undefined;
  for (const token of tokensOf(text)) {
    if (!reader || reader.endsBefore(token)) {
      if (reader) yield reader;
      reader = new GameReader(token.line, results);
    }
    reader.take(token);
  }
  if (reader) yield reader;
}

/** `results` matches the words that end a game. */
export function* taggedGames(text: string, results: RegExp): Generator<WrittenGame> {
  let hasGames = false;
  let bareMoves: WrittenGame | undefined;
  for (const reader of readersOf(text, results)) {
    const game = reader.finish();
    if (reader.isSurelyGame) {
      hasGames = true;
      yield game;
    } else if (game.moves.length > 0) bareMoves ??= game;
  }
  // Moves without tags, numbers or a result are a game only where there is no other.
  if (bareMoves && !hasGames) yield bareMoves;
}
