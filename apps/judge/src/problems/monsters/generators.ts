import { itemAt, type Random } from "@games/core";
import type { Generators } from "@games/grader/authoring";
import { makeValid } from "./make-valid.js";

interface World {
  readonly players: readonly string[];
  readonly cards: readonly string[];
  /** Commands after everything is added. */
  readonly actions: number;
  /** Cards dealt before the first fight. */
  readonly dealt?: number;
  readonly playerTypes?: readonly string[];
  readonly cardTypes?: readonly string[];
}

const LETTERS = Array.from("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");

// Names that are easy to confuse: they differ only in letter case, one starts another, they are
// equal as numbers, or they have the same hashCode in Java.
const CONFUSABLE = [
  "ann",
  "Ann",
  "ANN",
  "anna",
  "an",
  "ann1",
  "ann10",
  "10",
  "2",
  "02",
  "1",
  "Aa",
  "BB",
  "AaAa",
  "BBBB",
];
// Names that a careless solution may treat as special: commands, format strings, regular
// expressions and JavaScript's own property names.
const RESERVED_WORDS = [
  "Exit",
  "Report",
  "Fight",
  "Beginner",
  "Trap",
  "null",
  "__proto__",
  "constructor",
  "%s",
  "%d%n",
  "100%",
  "$1",
  "a.b",
  "a-b",
  "x_y",
  "{0}",
  "###",
];

function names(random: Random, count: number, length = 6): string[] {
  return Array.from({ length: count }, () =>
    Array.from({ length }, () => random.pick(LETTERS)).join(""),
  );
}

function play(random: Random, world: World): string[] {
  const { players, cards, actions, dealt = players.length } = world;
  const { playerTypes = ["Beginner", "Advanced"], cardTypes = ["Magic", "Trap"] } = world;
  const addPlayer = (name = random.pick(players)): string =>
    `AddPlayer ${random.pick(playerTypes)} ${name}`;
  const addCard = (name = random.pick(cards)): string =>
    `AddCard ${random.pick(cardTypes)} ${name}`;
  const give = (): string => `AddPlayerCard ${random.pick(players)} ${random.pick(cards)}`;
  const fight = (): string => `Fight ${random.pick(players)} ${random.pick(players)}`;
  const giveUnknown = (): string => `AddPlayerCard ${random.pick(players)} ${random.pick(cards)}9`;
  const act = (): string =>
    random.pick([give, give, give, give, fight, fight, fight, addPlayer, addCard, giveUnknown])();
  const half = (): string[] => [...Array.from({ length: actions / 2 }, act), "Report"];
  return makeValid([
    ...random.shuffle([
      ...players.map((name) => addPlayer(name)),
      ...cards.map((name) => addCard(name)),
    ]),
    ...Array.from({ length: dealt }, give),
    ...half(),
    ...half(),
  ]);
}

/** One player beats many in turn, so that bonuses pile up past what a Java `short` holds. */
function streak(random: Random): string[] {
  const deck = names(random, 6);
  return makeValid([
    "AddPlayer Beginner champion",
    ...deck.flatMap((card) => [`AddCard Magic ${card}`, `AddPlayerCard champion ${card}`]),
    ...names(random, 75).flatMap((rival) => [
      `AddPlayer Advanced ${rival}`,
      `Fight ${random.shuffle(["champion", rival]).join(" ")}`,
    ]),
    "Report",
  ]);
}

export const GENERATORS: Generators = {
  "small-world": (random) =>
    play(random, { players: names(random, 6), cards: names(random, 5), actions: 30 }),
  "shared-cards": (random) =>
    play(random, { players: names(random, 12), cards: names(random, 3), actions: 40, dealt: 20 }),
  // Every figure is a multiple of 5, so blows of 5 to 20 keep landing on exactly 0.
  "long-fights": (random) =>
    play(random, {
      players: names(random, 12),
      cards: names(random, 4),
      actions: 40,
      playerTypes: ["Advanced"],
      cardTypes: ["Magic"],
    }),
  "confusable-names": (random) =>
    play(random, { players: CONFUSABLE, cards: CONFUSABLE, actions: 60 }),
  "loaded-names": (random) =>
    play(random, { players: RESERVED_WORDS, cards: RESERVED_WORDS, actions: 60 }),
  "name-lengths": (random) => {
    const stem = itemAt(names(random, 1, 300), 0);
    const lengths = [1, 2, 17, 33, 65, 129, 299, 300].map((length) => stem.slice(0, length));
    return play(random, { players: lengths, cards: lengths, actions: 30 });
  },
  "large-decks": (random) =>
    play(random, { players: names(random, 3), cards: names(random, 150), actions: 20, dealt: 420 }),
  "winning-streak": streak,
  "many-players": (random) =>
    play(random, { players: names(random, 300), cards: names(random, 40), actions: 500 }),
};
