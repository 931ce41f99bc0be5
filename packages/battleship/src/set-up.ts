/** From a player's choices to a record's options, and from those back to a game's. */
import {
  createRandom,
  type ChosenOptions,
  type GameOptions,
  type OptionSpec,
  type Random,
} from "@games/core";
import { quote } from "@games/core/text";
import * as v from "valibot";
import { Descriptions, typeOfLength } from "./descriptions.js";
import type { BattleshipOptions } from "./game.js";
import {
  checkRules,
  CLASSIC_RULES,
  RUSSIAN_RULES,
  SALVO_RULES,
  type Rules,
  type ShipType,
} from "./rules.js";

/** The course's own game: 15 × 15, and five ships drawn from {@link Descriptions}. */
export function courseRules(random: Random): Rules {
  return { ...CLASSIC_RULES, width: 15, height: 15, fleet: new Descriptions(random).drawTypes(5) };
}

const PRESETS = new Map<string, (random: Random) => Rules>([
  ["classic", () => CLASSIC_RULES],
  ["course", courseRules],
  ["russian", () => RUSSIAN_RULES],
  ["salvo", () => SALVO_RULES],
]);

/** For what a preset leaves to no chance: all but the course's fleet. */
function presetOf({ rules }: ChosenOptions): Rules {
  return PRESETS.get(String(rules))?.(createRandom(0)) ?? CLASSIC_RULES;
}

function usualFleet(choices: ChosenOptions): string {
  if (choices.rules === "course") return "five drawn ships";
  return presetOf(choices)
    .fleet.map(({ length }) => length)
    .join();
}

export const OPTIONS: readonly OptionSpec[] = [
  {
    name: "rules",
    value: "preset",
    choices: [...PRESETS.keys()],
    description: "the rule set that the other options change",
    meanings: {
      classic: "10 by 10, with five ships that may touch, and one shot a turn.",
      course: "15 by 15, with five ships of types drawn by lot.",
      russian: "Ten ships that may not touch, and a hit earns another shot.",
      salvo: "The classic fleet, and a shot each turn for every ship that you have afloat.",
    },
  },
  {
    name: "width",
    value: "n",
    description: "columns, up to 26",
    usual: (choices) => `${presetOf(choices).width}`,
  },
  {
    name: "height",
    value: "n",
    description: "rows, up to 26",
    usual: (choices) => `${presetOf(choices).height}`,
  },
  {
    name: "fleet",
    value: "lengths",
    description: "the ships, such as 5,4,3 or Ark:5,Raft:2",
    usual: usualFleet,
  },
  {
    name: "no-touch",
    description: "ships may not touch, not even at a corner",
    usual: (choices) => presetOf(choices).noTouch,
  },
  {
    name: "shoot-again",
    description: "a hit earns another shot",
    usual: (choices) => presetOf(choices).shootAgain,
  },
  {
    name: "salvo",
    description: "one shot a turn for each own ship afloat",
    usual: (choices) => presetOf(choices).salvo,
  },
  { name: "named-hits", description: "every hit names its ship" },
  {
    name: "names",
    value: "list",
    description: "player 1's ships' names, with commas; the rest are drawn",
  },
  { name: "names2", value: "list", description: "the same for player 2" },
];

function wholeNumber(what: string, text: string): number {
  if (!/^\s*\d+\s*$/.test(text))
    throw new RangeError(`${what} must be a whole number, not ${quote(text)}`);
  return Number(text);
}

function parseShipType(text: string): ShipType {
  const colon = text.lastIndexOf(":");
  const length = wholeNumber("a ship's length", text.slice(colon + 1));
  return colon === -1 ? typeOfLength(length) : { name: text.slice(0, colon).trim(), length };
}

export function setUp(choices: ChosenOptions, random: Random): GameOptions {
  const textOf = (name: string): string | undefined => choices[name]?.toString();
  const [presetName = "classic", width, height, fleet] = ["rules", "width", "height", "fleet"].map(
    textOf,
  );
  const preset = PRESETS.get(presetName)?.(random);
  if (!preset)
    throw new RangeError(
      `unknown rules ${quote(presetName)}; choose from ${[...PRESETS.keys()].join(", ")}`,
    );
  const rules = {
    width: width === undefined ? preset.width : wholeNumber("the width", width),
    height: height === undefined ? preset.height : wholeNumber("the height", height),
    fleet: (fleet?.split(",").map(parseShipType) ?? preset.fleet).map(({ name, length }) => ({
      name,
      length,
    })),
    noTouch: preset.noTouch || "no-touch" in choices,
    shootAgain: preset.shootAgain || "shoot-again" in choices,
    salvo: preset.salvo || "salvo" in choices,
    namedHits: preset.namedHits || "named-hits" in choices,
  };
  checkRules(rules);
  const descriptions = new Descriptions(random);
  return {
    rules,
    names: ["names", "names2"].map((option) =>
      descriptions.nameFleet(rules.fleet, textOf(option)?.split(",")),
    ),
  };
}

const SAVED_OPTIONS = v.object({
  rules: v.object({
    width: v.number(),
    height: v.number(),
    fleet: v.array(v.object({ name: v.string(), length: v.number() })),
    noTouch: v.boolean(),
    shootAgain: v.boolean(),
    salvo: v.boolean(),
    namedHits: v.boolean(),
  }),
  names: v.strictTuple([v.array(v.string()), v.array(v.string())]),
});

export function readOptions(options: GameOptions): Required<BattleshipOptions> {
  const result = v.safeParse(SAVED_OPTIONS, options, { abortEarly: true });
  if (result.success) return result.output;
  throw new RangeError(
    `"${v.getDotPath(result.issues[0]) ?? ""}" is missing or has the wrong type`,
  );
}
