/**
 * Plays random games to check that a game behaves as the rest of the toolkit expects. It only
 * throws errors, so it works with any test runner.
 */
import { checkView } from "../check-view.js";
import type { AnyDefinition } from "../definition.js";
import type { PlayableGame } from "../game.js";
import { Match } from "../match.js";
import { playMoves } from "../moves.js";
import type { ChosenOptions } from "../options.js";
import { createRandom, type Random } from "../random.js";
import { stringifyRecord, parseRecord } from "../record.js";
import { reasonOf } from "../text/reasons.js";

/** How thorough the suite is. */
export interface ConformanceOptions {
  /** 1 by default. */
  readonly seed?: number;
  /** Random games to play; 20 by default. */
  readonly games?: number;
  /** A game must be over within this many moves; 2,000 by default. */
  readonly maxMoves?: number;
  /** The choices to give to a definition's `setUp`. */
  readonly choices?: ChosenOptions;
}

/** Thrown when a game fails one of the checks. It holds the moves that lead to the failure. */
export class ConformanceError extends Error {
  /** Tells this error from others. */
  override readonly name = "ConformanceError";

  constructor(
    problem: string,
    /** The moves from the start of the game to the failure. */
    readonly moves: readonly string[],
  ) {
    super(`${problem}, ${moves.length === 0 ? "at the start" : `after ${moves.join(" ")}`}`);
  }
}

const NONSENSE = ["", " ", "no such move", "__proto__", "-1", "\u0000"];
const MOVES_TRIED = 6;

function demand(holds: boolean, problem: string): asserts holds {
  if (!holds) throw new Error(problem);
}

function snapshot(game: PlayableGame): string {
  return JSON.stringify([
    game.displayBoard(),
    game.currentPlayer(),
    game.gameOver(),
    game.determineWinner(),
    game.legalMoves(),
  ]);
}

function checkSeats(game: PlayableGame): void {
  // The types allow nothing else, but a game in JavaScript can return anything.
  const mover: unknown = game.currentPlayer();
  const winner: unknown = game.determineWinner();
  const forTwo = "but games are for two players, 1 and 2";
  demand(mover === 1 || mover === 2, `currentPlayer is ${JSON.stringify(mover)}, ${forTwo}`);
  demand(
    winner === 0 || winner === 1 || winner === 2,
    `determineWinner is ${JSON.stringify(winner)}, ${forTwo}, and 0 is for no winner`,
  );
}

function checkInvalidMoves(game: PlayableGame, earlierMoves: readonly string[]): void {
  const before = snapshot(game);
  for (const move of [...NONSENSE, ...earlierMoves]) {
    const name = JSON.stringify(move);
    const valid = game.isValidMove(move);
    demand(
      valid === (game.whyInvalid(move) === undefined),
      `isValidMove and whyInvalid disagree on ${name}`,
    );
    demand(!(valid && game.gameOver()), `${name} is valid although the game is over`);
    demand(!(valid && NONSENSE.includes(move)), `${name} is valid`);
    if (valid) continue;
    game.executeMove(move);
    demand(snapshot(game) === before, `the invalid move ${name} changed the game`);
  }
}

function checkLegalMoves(game: PlayableGame, random: Random): void {
  const before = snapshot(game);
  const moves = game.legalMoves();
  demand(
    game.gameOver() === (moves.length === 0),
    "legalMoves must be empty exactly when the game is over",
  );
  demand(
    game.gameOver() || game.determineWinner() === 0,
    "there is a winner before the game is over",
  );
  demand(new Set(moves).size === moves.length, "legalMoves lists a move twice");
  for (const move of moves) {
    demand(/^\S+$/.test(move), `the move ${JSON.stringify(move)} is not one word`);
    demand(game.isValidMove(move), `the listed move ${move} is not valid`);
  }
  for (const move of random.shuffle(moves).slice(0, MOVES_TRIED)) {
    const copy = game.clone();
    demand(snapshot(copy) === before, "a clone differs from its original");
    copy.executeMove(move);
    const after = snapshot(copy);
    demand(snapshot(game) === before, `playing ${move} on a clone changed the original`);
    game.executeMove(move);
    demand(snapshot(game) === after, `${move} does one thing to a game and another to its clone`);
    game.undoMove();
    demand(snapshot(game) === before, `undoing ${move} did not restore the game`);
  }
}

/** Fills `moves` as it goes, so that a failure can say where it happened. */
function checkPlayout(
  create: () => PlayableGame,
  random: Random,
  maxMoves: number,
  moves: string[],
): void {
  const game = create();
  const snapshots: string[] = [];
  while (true) {
    checkSeats(game);
    checkLegalMoves(game, random);
    checkInvalidMoves(game, moves.slice(-MOVES_TRIED));
    if (game.gameOver()) break;
    demand(moves.length < maxMoves, `the game is not over after ${maxMoves} moves`);
    snapshots.push(snapshot(game));
    const move = random.pick(game.legalMoves());
    moves.push(move);
    game.executeMove(move);
  }
  demand(
    snapshot(playMoves(create(), moves)) === snapshot(game),
    "the same moves gave another game",
  );
  const copy = game.clone();
  // One undo more than there are moves: at the start it must do nothing.
  for (const earlier of [...snapshots.slice(0, 1), ...snapshots].reverse()) {
    copy.undoMove();
    demand(snapshot(copy) === earlier, "undoing a clone's moves did not retrace the game");
  }
}

function checkDefinition(match: Match, moves: readonly string[]): void {
  const { definition, game } = match;
  for (const move of moves) {
    const text = definition.notation.format(game, move);
    const parsed = match.parse(text);
    demand(
      "moves" in parsed && parsed.moves.join() === move,
      `${move} is shown as ${text}, which does not parse back`,
    );
    const gestures = definition.gestures?.(game);
    const { grids } = checkView(match.view(game.currentPlayer()));
    const path = gestures?.find((gesture) => gesture.move === move)?.path ?? [];
    const onView =
      path.length > 0 && path.every(({ grid, row, column }) => grids[grid]?.cells[row]?.[column]);
    demand(!gestures || onView, `no gesture on the view makes ${move}`);
    match.play(move);
  }
  checkView(match.view(game.currentPlayer()));
  const resumed = Match.resume(definition, parseRecord(stringifyRecord(match.record)));
  demand(snapshot(resumed.game) === snapshot(game), "the record does not replay to the same game");
}

/**
 * Plays random games, and throws a {@link ConformanceError} unless all of this holds:
 *
 * - Every listed move is valid, and an invalid move changes nothing.
 * - Undo and clone are exact.
 * - Every game ends, and the same moves give the same game again.
 *
 * Given a definition, it also checks the notation, the views and the saved records.
 */
export function checkConformance(
  subject: AnyDefinition | (() => PlayableGame),
  { seed = 1, games = 20, maxMoves = 2000, choices = {} }: ConformanceOptions = {},
): void {
  for (let round = 0; round < games; round++) {
    const moves: string[] = [];
    const random = createRandom(seed, round);
    try {
      if (typeof subject === "function") {
        checkPlayout(subject, random, maxMoves, moves);
      } else {
        const match = Match.start(subject, { seed: seed + round, choices });
        checkPlayout(() => subject.create(match.record.options), random, maxMoves, moves);
        checkDefinition(match, moves);
      }
    } catch (error) {
      const failure = new ConformanceError(reasonOf(error), moves);
      throw Object.assign(failure, { cause: error });
    }
  }
}
