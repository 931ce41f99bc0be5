import { call, create, KEPT, type Expression, type Guard } from "@games/grader/authoring";
import { THROWING } from "./controller.js";

type Check = Omit<Guard, "owner">;

const of = (owner: string, ...checks: Check[]): Guard[] =>
  checks.map((check) => ({ ...check, owner }));

const throws = (label: string, message: string, ...steps: Expression[]): Check => ({
  label,
  steps,
  expected: { throws: message },
});
const returns = (label: string, value: string, ...steps: Expression[]): Check => ({
  label,
  steps,
  expected: { returns: value },
});

const deck: Expression = { firstOf: [create("CardRepositoryImpl"), null] };
const playerNamed = (name: string | null): Expression => ({
  firstOf: [create("Beginner", deck, name), create("BasePlayer", deck, name, 50)],
});
const cardNamed = (name: string | null): Expression => ({
  firstOf: [create("TrapCard", name), create("BaseCard", name, 120, 5)],
});
const player = playerNamed("ann");
const card = cardNamed("pit");

const NO_USERNAME = "Player's username cannot be null or an empty string. ";
const NEGATIVE_HEALTH = "Player's health bonus cannot be less than zero. ";
const NO_NAME = "Card's name cannot be null or an empty string.";
const NEGATIVE_DAMAGE = "Card's damage points cannot be less than zero.";

const atSeven = call({ keep: player }, "setHealth", 7);

const KEEPS_HEALTH = "BasePlayer.getHealth() after setHealth(7)";
const DIES = "BasePlayer.isDead() after damage down to exactly 0";
const keeps = (getter: string): string =>
  `${getter}() of a BaseCard made with damage 3 and health 4`;

const BASE_PLAYER = of(
  "BasePlayer",
  throws('a player with the username ""', NO_USERNAME, playerNamed("")),
  throws("a player with the username null", NO_USERNAME, playerNamed(null)),
  throws(
    "BasePlayer's constructor with health -1",
    NEGATIVE_HEALTH,
    create("BasePlayer", deck, "ann", -1),
  ),
  throws("BasePlayer.setHealth(-1)", NEGATIVE_HEALTH, call(player, "setHealth", -1)),
  throws(
    "BasePlayer.takeDamage(-1)",
    "Damage points cannot be less than zero.",
    call(player, "takeDamage", -1),
  ),
  returns(KEEPS_HEALTH, "7", atSeven, call(KEPT, "getHealth")),
  returns(
    "BasePlayer.getHealth() after setHealth(7) and takeDamage(0)",
    "7",
    atSeven,
    call(KEPT, "takeDamage", 0),
    call(KEPT, "getHealth"),
  ),
  returns(DIES, "true", atSeven, call(KEPT, "takeDamage", 7), call(KEPT, "isDead")),
);

const BASE_CARD = of(
  "BaseCard",
  throws('a card with the name ""', NO_NAME, cardNamed("")),
  throws("a card with the name null", NO_NAME, cardNamed(null)),
  throws(
    "BaseCard's constructor with damage -1",
    NEGATIVE_DAMAGE,
    create("BaseCard", "pit", -1, 1),
  ),
  throws(
    "BaseCard's constructor with health -1",
    "Card's HP cannot be less than zero.",
    create("BaseCard", "pit", 1, -1),
  ),
  returns(
    "BaseCard.getHealthPoints() of a card with 0 and 0",
    "0",
    call(create("BaseCard", "pit", 0, 0), "getHealthPoints"),
  ),
  returns(keeps("getDamagePoints"), "3", call(create("BaseCard", "pit", 3, 4), "getDamagePoints")),
  returns(keeps("getHealthPoints"), "4", call(create("BaseCard", "pit", 3, 4), "getHealthPoints")),
  throws("BaseCard.setDamagePoints(-1)", NEGATIVE_DAMAGE, call(card, "setDamagePoints", -1)),
);

function startsWith(name: string, args: Expression[], values: Record<string, number>): Guard[] {
  const checks = Object.entries(values).map(([getter, value]) => ({
    ...returns(`${getter}() of a new ${name}`, `${value}`, call(create(name, ...args), getter)),
    dependsOn: getter === "getHealth" ? KEEPS_HEALTH : keeps(getter),
  }));
  return of(name, ...checks);
}

const killed = [atSeven, call(KEPT, "takeDamage", 7)];
const fight = (attacker: Expression, enemy: Expression): Expression =>
  call(create("BattleFieldImpl"), "fight", attacker, enemy);

const BATTLEFIELD = of(
  "BattleFieldImpl",
  throws(
    "a fight with a dead attacker",
    "Player is dead!",
    ...killed,
    fight(KEPT, playerNamed("bob")),
  ),
  throws(
    "a fight with a dead enemy",
    "Player is dead!",
    ...killed,
    fight(playerNamed("bob"), KEPT),
  ),
).map((guard) => ({ ...guard, dependsOn: DIES }));

function repository(
  kind: string,
  item: Expression,
  itemName: string,
  nullMessage: string,
): Guard[] {
  const name = `${kind}RepositoryImpl`;
  const filled = call({ keep: create(name) }, "add", item);
  const removed = call(KEPT, "remove", call(KEPT, "find", itemName));
  return of(
    name,
    throws(`${name}.add(null)`, nullMessage, call(create(name), "add", null)),
    throws(`${name}.remove(null)`, nullMessage, call(create(name), "remove", null)),
    throws(
      `${name}.add of a name that is taken`,
      `${kind} ${itemName} already exists!`,
      filled,
      call(KEPT, "add", item),
    ),
    returns(`${name}.remove of one that is there`, "true", filled, removed),
    returns(`${name}.remove of one that is not there`, "false", call(create(name), "remove", item)),
    returns(`${name}.getCount() after an add`, "1", filled, call(KEPT, "getCount")),
    returns(
      `${name}.getCount() after an add and a remove`,
      "0",
      filled,
      removed,
      call(KEPT, "getCount"),
    ),
    {
      ...returns(`${name}.find of an unknown name`, "null", call(create(name), "find", "nobody")),
      isAdvice: true,
    },
  );
}

/**
 * A check that the controller lets an exception through. One that catches it either returns its
 * message, or prints it and returns nothing.
 */
function letsThrough(method: string, ...args: string[]): Check {
  return {
    label: `${method} with a name that is taken`,
    steps: [
      call({ keep: create("ManagerControllerImpl") }, method, ...args),
      call(KEPT, method, ...args),
    ],
    expected: { neverReturns: /already exists|^(null)?$/, because: THROWING.rule },
  };
}

export const GUARDS: readonly Guard[] = [
  ...BASE_PLAYER,
  ...startsWith("Beginner", [deck, "ann"], { getHealth: 50 }),
  ...startsWith("Advanced", [deck, "ann"], { getHealth: 250 }),
  ...BASE_CARD,
  ...startsWith("MagicCard", ["orb"], { getDamagePoints: 5, getHealthPoints: 80 }),
  ...startsWith("TrapCard", ["pit"], { getDamagePoints: 120, getHealthPoints: 5 }),
  ...BATTLEFIELD,
  ...repository("Player", player, "ann", "Player cannot be null"),
  ...repository("Card", card, "pit", "Card cannot be null!"),
  ...of(
    "ManagerControllerImpl",
    letsThrough("addPlayer", "Beginner", "ann"),
    letsThrough("addCard", "Trap", "pit"),
  ),
];
