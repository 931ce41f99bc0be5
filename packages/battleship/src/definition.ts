import type { GameDefinition, Level, Opponent } from "@games/core";
import { BattleshipAdvisor } from "./advisor.js";
import { AI } from "./ai/ai.js";
import { describeAnswers } from "./answers.js";
import { battleOf, BattleshipGame } from "./game.js";
import { cellAt, type Point } from "./geometry.js";
import { ENEMY_GRID, gesturesOf } from "./gestures.js";
import { chancesOf, HEAT_LEGEND, heatMap } from "./heat-map.js";
import { Human } from "./human.js";
import { fleetsOn } from "./memories.js";
import type { Observation } from "./observation.js";
import { OPTIONS } from "./options.js";
import { Parser } from "./parser.js";
import { readOptions } from "./saved-options.js";
import { setUp } from "./set-up.js";
import { viewOf } from "./view.js";
import { parseVolley } from "./volley.js";

const SEED_COUNT = 2 ** 32;

/** The cell that a move shoots at, or undefined for a placement. */
function targetOf({ rules }: Observation, move: string): Point | undefined {
  const command = new Parser(rules).parse(move);
  return command.kind === "shoot" ? command.target : undefined;
}

function computer(level: Level, description: string): Opponent<Observation> {
  return {
    description,
    chooseMove(seen, { random, memories = [] }) {
      const { rules } = seen;
      const ai = new AI({
        rules,
        level,
        seed: random.int(SEED_COUNT),
        pastFleets: fleetsOn(rules, memories),
      });
      return { move: ai.decide(seen).moves[0] };
    },
  };
}

/** Battleship for apps. Its computer players get an {@link Observation}, never the game. */
export const battleship: GameDefinition<BattleshipGame, Observation> = {
  id: "battleship",
  title: "Battleship",
  rules:
    "Each player hides a fleet, and then they take turns to shoot at cells of the other's sea. " +
    "A shot is a miss, a hit, or sinks a ship once all its cells are hit. Sink the whole fleet to win.",
  options: OPTIONS,
  setUp,
  create: (options) => new BattleshipGame(readOptions(options)),
  levels: {
    easy: computer("easy", "Shoots at random."),
    medium: computer("medium", "Shoots at random, and then around each hit."),
    hard: computer("hard", "Hunts on a lattice, and follows a line of hits."),
    best: computer("best", "Counts where ships can lie, hides well, and learns your habits."),
  },
  ratings: { easy: 300, medium: 1000, hard: 1250, best: 1400 },
  notation: {
    help: (game) =>
      battleOf(game).own.isPlacing
        ? "type the ship's top left cell and h (across) or v (down), such as B2h; random places the rest"
        : "type a cell to shoot at, such as B7",
    parse(game, text, random) {
      const volley = parseVolley(battleOf(game), text);
      if (volley) return volley;
      const human = new Human({ readLine: () => text, random });
      return human.decide(game.observe(game.currentPlayer()));
    },
    format: (_game, move) => move,
    outcome: (game) => describeAnswers(battleOf(game)),
    isOutcomeOfTurn: (game) => battleOf(game).rules.salvo,
  },
  view: (game, viewer) => viewOf(battleOf(game), viewer),
  gestures: (game) => gesturesOf(battleOf(game)),
  odds: {
    chanceOf(seen, move) {
      const target = targetOf(seen, move);
      if (!target) return undefined;
      return chancesOf(seen)[cellAt(seen.rules, target)];
    },
    overlay(seen, bestMove) {
      const target = targetOf(seen, bestMove);
      if (!target) return undefined;
      return { replaces: ENEMY_GRID, grid: heatMap(seen, [target]), legend: HEAT_LEGEND };
    },
  },
  secrets: {
    observe: (game, seat) => game.observe(seat),
    disguise: (game) => (battleOf(game).own.isPlacing ? "places a ship" : undefined),
    // No option is secret: they hold only the rules and the names, and ships are placed by moves.
    knownOptions: (options) => options,
    remember(game, seat) {
      const { width, height, ships } = battleOf(game).sides[seat].board;
      return {
        width,
        height,
        ships: [...ships].map(({ x, y, length, horizontal }) => ({ x, y, length, horizontal })),
      };
    },
  },
  createAdvisor: (options) => new BattleshipAdvisor(readOptions(options).rules),
};
