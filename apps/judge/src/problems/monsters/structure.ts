import { method, type ClassRule, type MethodRule, type Structure } from "@games/grader/authoring";
import { GUARDS } from "./guards.js";

/** An interface in `.interfaces`, and the class that implements it. */
function pair(
  packageName: string,
  name: string,
  methods: MethodRule[],
  implementation: Omit<ClassRule, "package">,
): ClassRule[] {
  return [
    { name, package: `${packageName}.interfaces`, kind: "interface", methods },
    { ...implementation, package: packageName, implements: [name] },
  ];
}

const bare = (name: string, ...fields: string[]): Omit<ClassRule, "package"> => ({
  name,
  kind: "class",
  needsDefaultConstructor: true,
  fields,
});

function repository(item: string): ClassRule[] {
  const methods = [
    method("int", "getCount"),
    method(undefined, `get${item}s`),
    method(undefined, "add", item),
    method("boolean", "remove", item),
    method(item, "find", "String"),
  ];
  const implementation = bare(`${item}RepositoryImpl`, `${item.toLowerCase()}s`);
  return pair("repositories", `${item}Repository`, methods, implementation);
}

const PLAYERS: ClassRule[] = [
  ...pair(
    "models.players",
    "Player",
    [
      method("String", "getUsername"),
      method("int", "getHealth"),
      method(undefined, "setHealth", "int"),
      method("CardRepository", "getCardRepository"),
      method("boolean", "isDead"),
      method(undefined, "takeDamage", "int"),
    ],
    {
      name: "BasePlayer",
      kind: "abstract class",
      constructors: [["CardRepository", "String", "int"]],
      fields: ["username", "health", "cardRepository"],
    },
  ),
  ...["Beginner", "Advanced"].map((name): ClassRule => ({
    name,
    package: "models.players",
    kind: "class",
    extends: "BasePlayer",
    constructors: [["CardRepository", "String"]],
    fields: ["defaultHealthPoints"],
  })),
];

const CARDS: ClassRule[] = [
  ...pair(
    "models.cards",
    "Card",
    [
      method("String", "getName"),
      method("int", "getDamagePoints"),
      method(undefined, "setDamagePoints", "int"),
      method("int", "getHealthPoints"),
    ],
    {
      name: "BaseCard",
      kind: "abstract class",
      constructors: [["String", "int", "int"]],
      fields: ["name", "damagePoints", "healthPoints"],
    },
  ),
  ...["MagicCard", "TrapCard"].map((name): ClassRule => ({
    name,
    package: "models.cards",
    kind: "class",
    extends: "BaseCard",
    constructors: [["String"]],
    fields: ["defaultDamagePoints", "defaultHealthPoints"],
  })),
];

const FIGHT = method(undefined, "fight", "Player", "Player");
const COMMANDS = [
  ...["addPlayer", "addCard", "addPlayerCard", "fight"].map((name) =>
    method("String", name, "String", "String"),
  ),
  method("String", "report"),
];

export const EXAM_STRUCTURE: Structure = {
  entry: { name: "Main", package: "" },
  classes: [
    ...PLAYERS,
    ...CARDS,
    ...pair("models.battleFields", "Battlefield", [FIGHT], bare("BattleFieldImpl")),
    ...repository("Player"),
    ...repository("Card"),
    ...pair("core", "ManagerController", COMMANDS, bare("ManagerControllerImpl")),
  ],
  guards: GUARDS,
  privateFields: "error",
};
