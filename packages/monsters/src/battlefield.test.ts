import fc from "fast-check";
import { expect, test } from "vitest";
import {
  Advanced,
  BaseCard,
  BattleFieldImpl,
  Beginner,
  CardRepositoryImpl,
  describeFight,
  MagicCard,
  TrapCard,
} from "./index.js";

class AnyCard extends BaseCard {}
const fight = (attacker, enemy) => new BattleFieldImpl().fight(attacker, enemy);

function player(Type, name, ...cards) {
  const created = new Type(new CardRepositoryImpl(), name);
  for (const card of cards) created.getCardRepository().add(card);
  return created;
}

/** The rules as the exam words them, on plain data. Returns the number of blows. */
function blowByBlow(attacker, enemy) {
  for (const side of [attacker, enemy]) {
    if (side.beginner) side.health += 40;
    for (const card of side.deck) {
      if (side.beginner) card.damage += 30;
      side.health += card.health;
    }
  }
  const sum = (side) => side.deck.reduce((total, card) => total + card.damage, 0);
  if (sum(attacker) + sum(enemy) === 0) return 0;
  let [striker, target, blows] = [attacker, enemy, 0];
  while (attacker.health > 0 && enemy.health > 0) {
    target.health = Math.max(0, target.health - sum(striker));
    [striker, target, blows] = [target, striker, blows + 1];
  }
  return blows;
}

test("any run of fights agrees with a blow-by-blow model", () => {
  const points = fc.integer({ min: 0, max: 25 }).map((n) => 5 * n);
  const four = (item) => fc.array(item, { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(
      four(fc.record({ damage: points, health: points })),
      four(fc.record({ beginner: fc.boolean(), held: fc.subarray([0, 1, 2, 3]) })),
      fc.array(fc.tuple(fc.nat(3), fc.nat(3)), { minLength: 1, maxLength: 6 }),
      (cardSpecs, playerSpecs, fights) => {
        const modelCards = cardSpecs.map((spec) => ({ ...spec }));
        const cards = cardSpecs.map((spec, i) => new AnyCard(`c${i}`, spec.damage, spec.health));
        const models = playerSpecs.map(({ beginner, held }) => ({
          beginner,
          health: beginner ? 50 : 250,
          deck: held.map((i) => modelCards[i]),
        }));
        const players = playerSpecs.map(({ beginner, held }, n) =>
          player(beginner ? Beginner : Advanced, `p${n}`, ...held.map((i) => cards[i])),
        );
        for (const [a, b] of fights) {
          if (models[a].health === 0 || models[b].health === 0) {
            expect(() => fight(players[a], players[b])).toThrow("Player is dead!");
          } else {
            const { attacker, enemy } = fight(players[a], players[b]);
            expect(attacker.blows + enemy.blows).toBe(blowByBlow(models[a], models[b]));
          }
          expect(players.map((p) => p.getHealth())).toEqual(models.map((m) => m.health));
          expect(cards.map((c) => c.getDamagePoints())).toEqual(modelCards.map((c) => c.damage));
        }
      },
    ),
    { seed: 2019, numRuns: 1500 },
  );
});

test("a player brought to exactly 0 does not strike back", () => {
  const ann = player(Advanced, "ann", new AnyCard("a", 250, 0));
  fight(ann, player(Advanced, "bob", new AnyCard("b", 7, 0)));
  expect(ann.getHealth()).toBe(250);
});

test("a card held by two Beginners gains 60 before either deck is summed", () => {
  const shared = new MagicCard("m");
  const { attacker, enemy } = fight(player(Beginner, "a", shared), player(Beginner, "b", shared));
  expect([attacker.damage, enemy.damage]).toEqual([65, 65]);
});

test("a fight of a trillion rounds is exact", () => {
  const ann = player(Advanced, "ann", new AnyCard("a", 1, 3e12));
  const account = fight(ann, player(Advanced, "bob", new AnyCard("b", 1, 1e12)));
  expect([account.rounds, ann.getHealth()]).toEqual([1e12 + 250, 2e12 + 1]);
});

test("a fight tells its arithmetic", () => {
  const ann = player(Beginner, "ann", new TrapCard("t"));
  expect(describeFight(fight(ann, player(Advanced, "bob", new MagicCard("m"))))).toEqual([
    "ann: health 50 + 40 bonus + 5 from 1 card = 95; each card gains 30 damage",
    "bob: health 250 + 80 from 1 card = 330",
    "ann strikes 3 times for 150: bob falls from 330 to 0",
    "bob strikes 2 times for 5: ann falls from 95 to 85",
  ]);
});
