/** Notes on usernames and card names that a script gets wrong. */
import { lookAlikeHint, quote, suggest } from "@games/core/text";
import type { CardRepository, PlayerRepository } from "./repositories.js";

// Finding a hint compares an unknown name with every known one, so a long script of unknown names
// could take quadratic time. To prevent that, the comparisons have a budget: a fixed amount, plus a
// little for each line.
const COMPARISONS_AT_START = 50_000;
const COMPARISONS_PER_LINE = 0.25;

export class NameHints {
  readonly #players: PlayerRepository;
  readonly #cards: CardRepository;
  #comparisonsLeft = COMPARISONS_AT_START;

  constructor(players: PlayerRepository, cards: CardRepository) {
    this.#players = players;
    this.#cards = cards;
  }

  /** Adds one line's share to the allowance. */
  countLine(): void {
    this.#comparisonsLeft += COMPARISONS_PER_LINE;
  }

  /** Undefined for a known player. */
  noteOnPlayer(username: string): string | undefined {
    if (this.#players.find(username)) return undefined;
    const note = `unknown player ${quote(username)}`;
    if (!this.#spendComparisons(this.#players.getCount())) return note;
    const known = this.#players.getPlayers().map((player) => player.getUsername());
    const hint = suggest(username, known);
    return hint === undefined ? note : `${note}; ${hint}`;
  }

  /** The exam has its own message for an unknown card, so add a note only for a look-alike name. */
  noteOnCard(name: string): string | undefined {
    if (this.#cards.find(name)) return undefined;
    if (!this.#spendComparisons(this.#cards.getCount())) return undefined;
    const known = this.#cards.getCards().map((card) => card.getName());
    const hint = lookAlikeHint(name, known);
    return hint === undefined ? undefined : `unknown card ${quote(name)}; ${hint}`;
  }

  /** False, and nothing is spent, if the allowance does not cover them. */
  #spendComparisons(count: number): boolean {
    if (count > this.#comparisonsLeft) return false;
    this.#comparisonsLeft -= count;
    return true;
  }
}
