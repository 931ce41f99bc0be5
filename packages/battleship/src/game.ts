import { drawView, otherSeat, type PlayableGame, type Seat } from "@games/core";
import { Battle, type Action } from "./battle.js";
import { checkRules } from "./check-rules.js";
import { checkName } from "./descriptions.js";
import { cellName, placementName } from "./geometry.js";
import type { Observation } from "./observation.js";
import { Parser, type Refusal } from "./parser.js";
import { CLASSIC_RULES, type Rules } from "./rules.js";
import { viewOf } from "./view.js";

/** How a game is set up. */
export interface BattleshipOptions {
  /** `CLASSIC_RULES` by default. */
  readonly rules?: Rules;
  /** Each player's ships' names, in the fleet's order. A ship without one is called by its type. */
  readonly names?: readonly [readonly string[], readonly string[]];
}

/** Gives the rest of this package a game's private state. The package does not export it. */
export let battleOf: (game: BattleshipGame) => Battle;

/**
 * The course's `Game` class. Player 1 places every ship in the fleet's order (`B7h` across, `B7v`
 * down), then player 2 does, and then they shoot (`B7`).
 */
export class BattleshipGame implements PlayableGame {
  #battle: Battle;

  static {
    battleOf = (game) => game.#battle;
  }

  /** Throws a `SetUpError` for a bad name, or for rules under which no game can be played. */
  constructor({ rules = CLASSIC_RULES, names = [[], []] }: BattleshipOptions = {}) {
    checkRules(rules);
    const fillIn = (own: readonly string[]): string[] =>
      rules.fleet.map(({ name }, index) => checkName(own[index] ?? name));
    this.#battle = new Battle(rules, [fillIn(names[0]), fillIn(names[1])]);
  }

  /** The reason to refuse a move, such as "B7 was already shot", or undefined for a valid one. */
  whyInvalid(move: string): string | undefined {
    const action = this.#read(move);
    return action.kind === "refused" ? action.reason : this.#battle.whyNot(action);
  }

  /** Whether the move can be played now. A placement must leave room for the rest of the fleet. */
  isValidMove(move: string): boolean {
    return this.whyInvalid(move) === undefined;
  }

  /** Places a ship or shoots. An invalid move changes nothing and does not throw. */
  executeMove(move: string): void {
    const action = this.#read(move);
    if (action.kind === "refused") return;
    if (this.#battle.whyNot(action) === undefined) this.#battle.apply(action);
  }

  /** Takes back one placement or one shot, not a whole volley. Does nothing at the start. */
  undoMove(): void {
    const { rules, names, actions } = this.#battle;
    this.#battle = new Battle(rules, names, actions.slice(0, -1));
  }

  /** Every place for the next ship, or every cell left to shoot at; none once the game is over. */
  legalMoves(): string[] {
    const battle = this.#battle;
    const { own } = battle;
    if (this.gameOver()) return [];
    if (own.isPlacing) {
      return own.layout
        .openPlacements()
        .filter((placement) => own.layout.with(placement).hasRoom())
        .map(placementName);
    }
    return battle.openTargets().map(cellName);
  }

  /**
   * Whose turn it is. A player keeps the turn while placing a fleet, during a volley, and after a
   * hit if the rules give another shot.
   */
  currentPlayer(): Seat {
    return this.#battle.mover;
  }

  /** Whether a whole fleet is sunk. */
  gameOver(): boolean {
    return this.#battle.winner !== 0;
  }

  /** The player who sank the other's fleet, or 0 until then. There are no draws. */
  determineWinner(): 0 | 1 | 2 {
    return this.#battle.winner;
  }

  /** The boards as text. They show only what both players know. */
  displayBoard(): string {
    const view = viewOf(this.#battle, undefined);
    return `${drawView(view)}${view.status}\n`;
  }

  /** All that one player knows: what a `Captain` decides from. */
  observe(seat: Seat): Observation {
    const { rules, sides, mover, aimed } = this.#battle;
    return {
      rules,
      placed: sides[seat].layout.placements.map(({ x, y, horizontal }) => ({ x, y, horizontal })),
      reports: [...sides[otherSeat(seat)].incoming],
      aimed: seat === mover ? [...aimed] : [],
    };
  }

  /** An independent copy, with its history and both hidden fleets. */
  clone(): this {
    const { rules, names, actions } = this.#battle;
    // Through `constructor`, so that a subclass gets a copy of its own class.
    const copy = new (this.constructor as new () => this)();
    copy.#battle = new Battle(rules, names, actions);
    return copy;
  }

  #read(move: string): Action | Refusal {
    const command = new Parser(this.#battle.rules).parse(move);
    const isOneWord = !/\s/.test(move);
    if (isOneWord && command.kind !== "random") return command;
    return {
      kind: "refused",
      reason: "a move is one word: a shot such as B7, or a placement such as B7h",
    };
  }
}
