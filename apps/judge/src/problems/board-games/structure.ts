import {
  call,
  create,
  KEPT,
  type ClassRule,
  type Guard,
  type Structure,
} from "@games/grader/authoring";
import Game from "./supplied/Game.java";
import GameDriver from "./supplied/GameDriver.java";
import GameEngine from "./supplied/GameEngine.java";

const PACKAGE = "labs.lab5";

/**
 * Checks that call a game class directly. Scripts cannot test these cases, because the engine
 * checks each move before it plays it.
 */
function guardsFor(name: string, first: string, outOfTurn: string, reply: string): Guard[] {
  const opened = call({ keep: create(name) }, "executeMove", first);
  const afterInvalid = (move: string): Omit<Guard, "owner"> => ({
    label: `${name}.isValidMove("${reply}") after executeMove with "${first}" and the invalid "${move}"`,
    steps: [opened, call(KEPT, "executeMove", move), call(KEPT, "isValidMove", reply)],
    expected: { returns: "true" },
    // The course's own tests play invalid moves, though its statement does not say what they do.
    isAdvice: true,
  });
  const guards = [
    {
      label: `${name}.determineWinner() before anybody has won`,
      steps: [opened, call(KEPT, "determineWinner")],
      expected: { returns: "0" },
    },
    {
      label: `${name}.isValidMove("")`,
      steps: [call(create(name), "isValidMove", "")],
      expected: { returns: "false" },
    },
    afterInvalid(outOfTurn),
    afterInvalid("junk"),
  ];
  return guards.map((guard) => ({ ...guard, owner: name }));
}

export const LAB_STRUCTURE: Structure = {
  entry: { name: "GameDriver", package: PACKAGE },
  classes: ["TicTacToeGame", "ConnectFourGame"].map((name): ClassRule => ({
    name,
    package: PACKAGE,
    kind: "class",
    implements: ["Game"],
    constructors: [[]],
  })),
  guards: [
    ...guardsFor("TicTacToeGame", "00x", "11x", "11o"),
    ...guardsFor("ConnectFourGame", "0r", "1r", "1y"),
  ],
  privateFields: "warning",
  sharesPackage: true,
  supplied: { Game, GameEngine, GameDriver },
  feedsInputByByte: true,
};
