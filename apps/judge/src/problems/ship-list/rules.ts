import { createRule, type Rule } from "@games/grader/authoring";

const rule = (command: string, points: number, ...messages: string[]): Rule =>
  createRule({ command, points, messages });

export const RULES: readonly Rule[] = [
  rule("add", 1, "added <ship>"),
  rule("getShipCount", 3, "getShipCount() = <number>"),
  rule("getShip", 3, "getShip(<number>) = <ship>"),
  rule("getShip", 1, "getShip(<number>) = null"),
  rule("containsShip", 3, "containsShip(<number>, <number 2>) = <ship>"),
  rule("containsShip", 1, "containsShip(<number>, <number 2>) = null"),
  rule("getShipNumber", 3, "getShipNumber(<name> of length <number>) = <index>"),
  rule("getShipNumber", 1, "getShipNumber(<name> of length <number>) = -1"),
  rule("allShipsSunk", 3, "allShipsSunk() = <answer>"),
  rule("print", 3, "print() shows <number> with their indexes", "<number>: <ship>"),
];
