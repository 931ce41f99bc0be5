import type { Controller } from "@games/grader/authoring";

export const CONTROLLER: Controller = {
  names: { java: "ManagerControllerImpl", csharp: "ManagerController" },
  commands: { AddPlayer: 2, AddCard: 2, AddPlayerCard: 2, Fight: 2, Report: 0 },
  lastCommand: "Exit",
  thrownMessages: /^(Player|Card) (.* already exists!|cannot be null!?|is dead!)$/,
  throwRule:
    'The statement says that the controller "SHOULD NOT handle exceptions": let each one through, and catch it in Main',
};
