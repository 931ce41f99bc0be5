import type { Problem } from "@games/grader";
import { method, scriptedProblem, type Structure } from "@games/grader/authoring";
import { LIVE } from "./explain.js";
import Ship from "./given/Ship.java";
import ShipListDriver from "./given/ShipListDriver.java";
import { RULES } from "./rules.js";
import { CASES, GENERATORS } from "./scripts.js";

const STRUCTURE: Structure = {
  entry: { name: "ShipListDriver", package: "" },
  classes: [
    {
      name: "ShipList",
      package: "",
      kind: "class",
      constructors: [[]],
      methods: [
        method(undefined, "add", "Ship"),
        method("int", "getShipCount"),
        method("Ship", "getShip", "int"),
        method("Ship", "containsShip", "int", "int"),
        method("int", "getShipNumber", "Ship"),
        method("boolean", "allShipsSunk"),
        method(undefined, "print"),
        { ...method(undefined, "increaseCapacity"), isPrivate: true },
      ],
      fields: ["shipCount", "list"],
      forbidsStatic: true,
      forbidsCollections: true,
    },
  ],
  guards: [],
  privateFields: "error",
  sharesPackage: true,
};

export const shipList: Problem = scriptedProblem({
  id: "ship-list",
  statement: `
Write the class \`ShipList\` of the Battleship homework. Each line of the input is one call on it: \`add NAME LENGTH X Y across|down\`, \`getShipCount\`, \`getShip INDEX\`, \`containsShip X Y\`, \`getShipNumber NAME LENGTH\`, \`allShipsSunk\` or \`print\`. The line \`hit X Y\` strikes every ship on that cell.`,
  ...LIVE,
  rules: RULES,
  cases: CASES,
  generators: GENERATORS,
  fixedWords: ["across", "down"],
  // Any call is valid on any list, so no line ever has to be dropped.
  makeValid: (lines) => [...lines],
  structure: STRUCTURE,
  given: new Map([
    ["Ship.java", Buffer.from(Ship)],
    ["ShipListDriver.java", Buffer.from(ShipListDriver)],
  ]),
  points: { structure: 20, logic: 80 },
});
