import {
  call,
  create,
  KEPT,
  type ClassRule,
  type Expression,
  type Guard,
  type Structure,
} from "../../model/structure.js";

/** An interface in `.interfaces`, and the class that implements it. */
function pair(
  place: string,
  face: string,
  methods: string[],
  rule: Omit<ClassRule, "package">,
): ClassRule[] {
  return [
    { name: face, package: `${place}.interfaces`, kind: "interface", methods },
    { ...rule, package: place, implements: face },
  ];
}

const plain = (name: string): Omit<ClassRule, "package"> => ({
  name,
  kind: "class",
  parameters: "",
});

function repository(item: string): ClassRule[] {
  const methods = [
    "int getCount()",
    `get${item}s()`,
    `add(${item})`,
    `boolean remove(${item})`,
    `${item} find(String)`,
  ];
  return pair("repositories", `${item}Repository`, methods, plain(`${item}RepositoryImpl`));
}

const CLASSES: ClassRule[] = [
  ...pair(
    "models.players",
    "Player",
    [
      "String getUsername()",
      "int getHealth()",
      "setHealth(int)",
      "CardRepository getCardRepository()",
      "boolean isDead()",
      "takeDamage(int)",
    ],
    { name: "BasePlayer", kind: "abstract class", parameters: "CardRepository,String,int" },
  ),
  ...["Beginner", "Advanced"].map((name): ClassRule => ({
    name,
    package: "models.players",
    kind: "class",
    extends: "BasePlayer",
    parameters: "CardRepository,String",
  })),
  ...pair(
    "models.cards",
    "Card",
    ["String getName()", "int getDamagePoints()", "setDamagePoints(int)", "int getHealthPoints()"],
    {
      name: "BaseCard",
      kind: "abstract class",
      parameters: "String,int,int",
    },
  ),
  ...["MagicCard", "TrapCard"].map((name): ClassRule => ({
    name,
    package: "models.cards",
    kind: "class",
    extends: "BaseCard",
    parameters: "String",
  })),
  ...pair("models.battleFields", "Battlefield", ["fight(Player,Player)"], plain("BattleFieldImpl")),
  ...repository("Player"),
  ...repository("Card"),
  ...pair(
    "core",
    "ManagerController",
    [
      ...["addPlayer", "addCard", "addPlayerCard", "fight"].map(
        (name) => `String ${name}(String,String)`,
      ),
      "String report()",
    ],
    plain("ManagerControllerImpl"),
  ),
];

const deck = create("CardRepositoryImpl");
const player = create("Beginner", deck, "ann");
const card = create("TrapCard", "pit");

const throws = (label: string, message: string, ...steps: Expression[]): Guard => ({
  label,
  steps,
  expected: { throws: message },
});
const returns = (label: string, value: string, ...steps: Expression[]): Guard => ({
  label,
  steps,
  expected: { returns: value },
});

function repositoryGuards(kind: string, item: Expression, nullMessage: string): Guard[] {
  const name = `${kind}RepositoryImpl`;
  const filled = call({ keep: create(name) }, "add", item);
  const found = call(KEPT, "find", kind === "Card" ? "pit" : "ann");
  return [
    throws(`${name}.add(null)`, nullMessage, call(create(name), "add", null)),
    throws(`${name}.remove(null)`, nullMessage, call(create(name), "remove", null)),
    returns(`${name}.remove of one that is there`, "true", filled, call(KEPT, "remove", found)),
    returns(`${name}.remove of one that is not there`, "false", call(create(name), "remove", item)),
    returns(`${name}.getCount() after an add`, "1", filled, call(KEPT, "getCount")),
    returns(
      `${name}.getCount() after an add and a remove`,
      "0",
      filled,
      call(KEPT, "remove", found),
      call(KEPT, "getCount"),
    ),
    returns(`${name}.find of an unknown name`, "null", call(create(name), "find", "nobody")),
  ];
}

const NEGATIVE_HEALTH = "Player's health bonus cannot be less than zero. ";
const NEGATIVE_DAMAGE = "Card's damage points cannot be less than zero.";

const GUARDS: Guard[] = [
  ...["", null].flatMap((name) => [
    throws(
      `new Beginner(deck, ${JSON.stringify(name)})`,
      "Player's username cannot be null or an empty string. ",
      create("Beginner", deck, name),
    ),
    throws(
      `new TrapCard(${JSON.stringify(name)})`,
      "Card's name cannot be null or an empty string.",
      create("TrapCard", name),
    ),
  ]),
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
  returns(
    "BasePlayer.getHealth() after setHealth(7)",
    "7",
    call({ keep: player }, "setHealth", 7),
    call(KEPT, "getHealth"),
  ),
  returns(
    "a new Beginner's getHealth() after takeDamage(0)",
    "50",
    call({ keep: player }, "takeDamage", 0),
    call(KEPT, "getHealth"),
  ),
  returns(
    "BasePlayer.isDead() after damage down to exactly 0",
    "true",
    call({ keep: player }, "takeDamage", 50),
    call(KEPT, "isDead"),
  ),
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
  throws("BaseCard.setDamagePoints(-1)", NEGATIVE_DAMAGE, call(card, "setDamagePoints", -1)),
  ...repositoryGuards("Player", player, "Player cannot be null"),
  ...repositoryGuards("Card", card, "Card cannot be null!"),
];

export const EXAM_STRUCTURE: Structure = {
  entry: { name: "Main", package: "" },
  classes: CLASSES,
  guards: GUARDS,
  privateFields: "error",
};
