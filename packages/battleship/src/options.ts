/** What a player can choose before a game, as the help and the forms show it. */
import { createRandom, type ChosenOptions, type OptionSpec } from "@games/core";
import { PRESETS } from "./presets.js";
import { CLASSIC_RULES, type Rules } from "./rules.js";

/**
 * The chosen preset. A fixed seed is fine: it affects only the course's fleet, which is not used
 * here.
 */
function presetOf({ rules }: ChosenOptions): Rules {
  const makeRules = PRESETS.get(String(rules));
  return makeRules ? makeRules(createRandom(0)) : CLASSIC_RULES;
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
