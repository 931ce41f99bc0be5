import type { NamedCase } from "@games/grader/authoring";
import type { Topic } from "./explainer.js";

const beginner = (name: string): string => `AddPlayer Beginner ${name}`;
const advanced = (name: string): string => `AddPlayer Advanced ${name}`;
const trap = (owner: string, name: string): string[] => [
  `AddCard Trap ${name}`,
  `AddPlayerCard ${owner} ${name}`,
];
const magic = (owner: string, name: string): string[] => [
  `AddCard Magic ${name}`,
  `AddPlayerCard ${owner} ${name}`,
];

function named(name: string, lines: (string | string[])[], topic?: Topic, rule = ""): NamedCase {
  return { name, lines: [...lines.flat(), "Exit"], focus: topic && { topic, rule } };
}

export const CASES: readonly NamedCase[] = [
  named("adding", [beginner("ann"), advanced("bob"), trap("ann", "pit"), magic("bob", "orb")]),
  named(
    "starting-values",
    [beginner("ann"), advanced("bob"), trap("ann", "pit"), magic("ann", "orb"), "Report"],
    "report",
    "Report has an exact format; a Beginner starts at 50, an Advanced at 250, a Trap at 120 damage, a Magic at 5",
  ),
  named(
    "repeated-player",
    [beginner("ann"), advanced("ann"), beginner("ann"), "Report"],
    "report",
    "A repeated username leaves the first player as they were",
  ),
  named(
    "repeated-card",
    [beginner("ann"), "AddCard Trap pit", magic("ann", "pit"), "AddPlayerCard ann pit", "Report"],
    "report",
    "A repeated card leaves the first card and the deck as they were",
  ),
  named("unknown-card", [
    beginner("ann"),
    "AddPlayerCard ann ghost",
    trap("ann", "pit"),
    "AddPlayerCard ann Pit",
    "Report",
  ]),
  named("separate-names", [
    beginner("ann"),
    advanced("Ann"),
    trap("ann", "ann"),
    magic("Ann", "ANN"),
    "Report",
  ]),
  named(
    "insertion-order",
    [
      advanced("zoe"),
      beginner("ann"),
      advanced("max"),
      trap("max", "yew"),
      magic("max", "ash"),
      trap("max", "oak"),
      "Report",
    ],
    "report",
    "Players, and the cards of each deck, are reported in the order they were added",
  ),
  named(
    "card-health",
    [
      advanced("ann"),
      advanced("bob"),
      trap("ann", "pit"),
      magic("ann", "orb"),
      "Fight ann bob",
      "Report",
    ],
    "fight",
    "Before a fight a player of either type gains the deck's health points",
  ),
  named(
    "overkill",
    [advanced("ann"), advanced("bob"), trap("ann", "pit"), "Fight ann bob", "Report"],
    "fight",
    "Health stops at 0, however heavy the last blow",
  ),
  named(
    "blows-in-turn",
    [
      advanced("ann"),
      advanced("bob"),
      trap("ann", "pit"),
      trap("bob", "net"),
      "Fight ann bob",
      "Report",
    ],
    "fight",
    "The attacker strikes first, then the enemy if still alive, until one is dead",
  ),
  named(
    "enemy-wins",
    [
      advanced("ann"),
      advanced("bob"),
      magic("ann", "orb"),
      trap("bob", "pit"),
      magic("bob", "gem"),
      "Fight ann bob",
      "Report",
    ],
    "fight",
    "Both players get their cards' health, and each hits with the damage of all their cards",
  ),
  named(
    "beginner-attacks",
    [
      beginner("ann"),
      advanced("bob"),
      trap("ann", "pit"),
      magic("ann", "orb"),
      magic("bob", "gem"),
      "Fight ann bob",
      "Report",
    ],
    "fight",
    "Before a fight a Beginner gains 40 health, and each of their cards 30 damage",
  ),
  named(
    "beginner-defends",
    [
      advanced("ann"),
      beginner("bob"),
      magic("ann", "orb"),
      trap("bob", "pit"),
      "Fight ann bob",
      "Report",
    ],
    "fight",
    "A Beginner gets the bonus as the enemy too",
  ),
  named(
    "exactly-zero",
    [
      advanced("ann"),
      advanced("bob"),
      magic("ann", "orb"),
      magic("bob", "gem"),
      "Fight ann bob",
      "Report",
    ],
    "fight",
    "A player at exactly 0 health is dead, and does not strike back",
  ),
  named(
    "dead-fighter",
    [
      beginner("ann"),
      beginner("bob"),
      trap("ann", "pit"),
      magic("bob", "orb"),
      "Fight ann bob",
      "Fight ann bob",
      "Fight bob ann",
      trap("bob", "net"),
      beginner("bob"),
      "Report",
    ],
    "report",
    "A refused fight gives no bonus, and a dead player stays in the report",
  ),
  named(
    "bonuses-stack",
    [
      beginner("ann"),
      advanced("bob"),
      advanced("cat"),
      magic("ann", "orb"),
      magic("bob", "gem"),
      magic("cat", "fog"),
      "Fight ann bob",
      "Fight cat ann",
      "Report",
    ],
    "fight",
    "Bonuses and card health last, and are given again in every later fight",
  ),
  named(
    "shared-card",
    [
      beginner("ann"),
      advanced("bob"),
      advanced("cat"),
      trap("ann", "pit"),
      "AddPlayerCard cat pit",
      "Fight ann bob",
      "AddPlayerCard bob pit",
      "Report",
    ],
    "report",
    "A card is one object in all the decks that hold it, so a bonus shows in all of them",
  ),
  named(
    "bonuses-before-sums",
    [
      beginner("ann"),
      beginner("bob"),
      magic("ann", "orb"),
      "AddPlayerCard bob orb",
      "Fight ann bob",
      "Report",
    ],
    "fight",
    "Damage is summed only after both players' bonuses: a card is one object, so held by two Beginners it gains 60",
  ),
];
