import {
  alphaBetaOpponent,
  monteCarloOpponent,
  randomOpponent,
  SetUpError,
  type GameDefinition,
  type Json,
} from "@games/core";
import { cardName } from "./card-view.js";
import { COACH } from "./coach.js";
import { CARD_MOVES, deal, type DealtCard } from "./deal.js";
import { FIGHTER_TYPES } from "./fighter-types.js";
import { MonstersGame } from "./game.js";
import { gesturesOf } from "./gestures.js";
import { viewOf } from "./view.js";

/** Checks only that this is a list of objects. The game's constructor checks their numbers. */
function readCards(cards: Json | undefined): DealtCard[] {
  const isObject = (card: unknown): boolean => typeof card === "object" && card !== null;
  if (!Array.isArray(cards) || !cards.every(isObject)) {
    throw new SetUpError("bad-option", '"cards" must be a list of cards');
  }
  return cards as DealtCard[];
}

/** The move for a type or a card, from the start of its name. */
function moveCalled(game: MonstersGame, text: string): string | undefined {
  const fits = (name: string): boolean =>
    text !== "" && name.toLowerCase().startsWith(text.toLowerCase());
  const type = FIGHTER_TYPES.find(({ move, name }) => fits(move) || fits(name));
  if (type) return type.move;
  const cards = CARD_MOVES.filter((_, index) => fits(cardName(game, index)));
  // "h" could be the Harpy or the Hydra.
  return cards.length === 1 ? cards[0] : undefined;
}

/** The monsters duel for apps. `best` searches the whole draft. */
export const monstersDuel: GameDefinition<MonstersGame> = {
  id: "monsters",
  title: "Monsters duel",
  rules:
    "Choose a type, then take turns to draft four cards each. The Berserker has 90 health and 30 more damage a card; the Armoured has 250 health. " +
    "Your cards add their health, and each blow is their summed damage. Whoever has less damage on their cards, without the bonus, strikes first. On a tie, the second player does.",
  setUp: (_choices, random) => ({ cards: deal(random).map((card) => ({ ...card })) }),
  create: ({ cards }) => new MonstersGame({ cards: readCards(cards) }),
  levels: {
    easy: { ...randomOpponent(), description: "Picks at random." },
    medium: {
      ...monteCarloOpponent({ maxNodes: 150 }),
      description: "Tries out a few drafts before each pick.",
    },
    hard: {
      ...monteCarloOpponent({ maxNodes: 3000 }),
      description: "Tries out hundreds of drafts before each pick.",
    },
    best: {
      // The budget reaches the end of every draft, so no position needs an estimate.
      ...alphaBetaOpponent({ evaluate: () => 0, maxNodes: 1_000_000 }),
      description: "Sees the whole draft, and wins every deal that can be won.",
    },
  },
  coach: COACH,
  ratings: { easy: 700, medium: 1050, hard: 1300, best: 1350 },
  notation: {
    help: (game) =>
      game.isValidMove("beginner")
        ? "type berserker (beginner) or armoured (advanced)"
        : "type a card's name or number",
    parse: (game, text) => ({ moves: [moveCalled(game, text) ?? text] }),
    format: (_game, move) => move,
  },
  view: viewOf,
  gestures: gesturesOf,
};
