import { expect, test } from "vitest";
import {
  Advanced,
  BaseCard,
  BasePlayer,
  Beginner,
  CardRepositoryImpl,
  IllegalArgumentError,
  MagicCard,
  ManagerControllerImpl,
  PlayerRepositoryImpl,
  TrapCard,
} from "./index.js";

class AnyPlayer extends BasePlayer {}
class AnyCard extends BaseCard {}
const deck = () => new CardRepositoryImpl();
const ann = () => new Beginner(deck(), "ann");
const twice = (repository, make) => [make(), make()].forEach((item) => repository.add(item));

test.each([
  ["Player's username cannot be null or an empty string. ", () => new Beginner(deck(), "")],
  ["Player's username cannot be null or an empty string. ", () => new Advanced(deck(), null)],
  ["Player's health bonus cannot be less than zero. ", () => new AnyPlayer(deck(), "a", -1)],
  ["Player's health bonus cannot be less than zero. ", () => ann().setHealth(-1)],
  ["Damage points cannot be less than zero.", () => ann().takeDamage(-1)],
  ["Points must be a whole number below 2^53, not NaN.", () => ann().takeDamage(NaN)],
  ["Card's name cannot be null or an empty string.", () => new MagicCard("")],
  ["Card's name cannot be null or an empty string.", () => new TrapCard(null)],
  ["Card's damage points cannot be less than zero.", () => new AnyCard("a", -1, 0)],
  ["Card's damage points cannot be less than zero.", () => new TrapCard("a").setDamagePoints(-1)],
  ["Card's HP cannot be less than zero.", () => new AnyCard("a", 0, -1)],
  ["Player cannot be null", () => new PlayerRepositoryImpl().add(null)],
  ["Player cannot be null", () => new PlayerRepositoryImpl().remove(null)],
  ["Player ann already exists!", () => twice(new PlayerRepositoryImpl(), ann)],
  ["Card cannot be null!", () => deck().add(null)],
  ["Card cannot be null!", () => deck().remove(null)],
  ["Card pit already exists!", () => twice(deck(), () => new TrapCard("pit"))],
  ["Player cannot be null", () => new ManagerControllerImpl().addPlayer("constructor", "a")],
])("guard: %s", (message, act) => {
  expect(act).toThrow(new IllegalArgumentError(message));
});

test("each type starts with its constants", () => {
  const points = (card) => [card.getDamagePoints(), card.getHealthPoints()];
  expect([ann().getHealth(), new Advanced(deck(), "a").getHealth()]).toEqual([50, 250]);
  expect([points(new MagicCard("m")), points(new TrapCard("t"))]).toEqual([
    [5, 80],
    [120, 5],
  ]);
});

test("health stops at 0, where a player is dead", () => {
  const player = ann();
  player.takeDamage(49);
  expect(player.isDead()).toBe(false);
  player.takeDamage(9);
  expect(player.getHealth()).toBe(0);
  expect(player.isDead()).toBe(true);
});

test("a repository keeps insertion order and tells letter cases apart", () => {
  const cards = deck();
  for (const name of ["b", "10", "B", "2"]) cards.add(new TrapCard(name));
  expect(cards.remove(cards.find("B"))).toBe(true);
  expect(cards.remove(new TrapCard("B"))).toBe(false);
  expect(cards.find("B")).toBeNull();
  cards.getCards().pop();
  expect(cards.getCards().map((card) => card.getName())).toEqual(["b", "10", "2"]);
  expect(cards.getCount()).toBe(3);
});

test("a player is found until removed", () => {
  const [players, player] = [new PlayerRepositoryImpl(), ann()];
  players.add(player);
  expect(players.find("ann")).toBe(player);
  expect(players.remove(player)).toBe(true);
  expect(players.remove(player)).toBe(false);
  expect([players.find("ann"), players.getCount()]).toEqual([null, 0]);
});
