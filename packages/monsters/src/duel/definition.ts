import {
  alphaBetaOpponent,
  monteCarloOpponent,
  randomOpponent,
  type GameDefinition,
  type Json,
} from "@games/core";
import { deal, MonstersGame, TYPES, type DealtCard } from "./game.js";
import { gesturesOf, viewOf } from "./view.js";

/** The constructor checks the numbers. */
function readCards(cards: Json | undefined): DealtCard[] {
  if (Array.isArray(cards) && cards.every((card) => typeof card === "object" && card !== null))
    return cards as DealtCard[];
  throw new RangeError('"cards" must be a list of cards');
}

/** The monsters duel for apps. `best` searches the whole draft. */
export const monstersDuel: GameDefinition<MonstersGame> = {
  id: "monsters",
  title: "Monsters duel",
  rules:
    "Choose a type, then take turns to draft four cards each. A beginner fights with 90 health and 30 more damage a card; an advanced with 250. " +
    "Your cards add their health, and each blow is their summed damage. The deck with less printed damage strikes first, player 2's on a tie.",
  setUp: (_choices, random) => ({ cards: deal(random).map((card) => ({ ...card })) }),
  create: ({ cards }) => new MonstersGame({ cards: readCards(cards) }),
  levels: {
    easy: randomOpponent(),
    medium: monteCarloOpponent({ maxNodes: 150 }),
    hard: monteCarloOpponent({ maxNodes: 3000 }),
    best: alphaBetaOpponent({ evaluate: () => 0, maxNodes: 1_000_000 }),
  },
  notation: {
    help: (game) =>
      game.isValidMove(TYPES[0]) ? "type beginner or advanced" : "type a card's number",
    parse: (_game, text) => ({
      moves: [TYPES.find((type) => text !== "" && type.startsWith(text.toLowerCase())) ?? text],
    }),
    format: (_game, move) => move,
  },
  view: viewOf,
  gestures: gesturesOf,
};
