import type { Controller, Throwing } from "@games/grader/authoring";

export const THROWING: Throwing = {
  types: /^(Illegal)?ArgumentException$/,
  messages: /^(Player|Card) (.* already exists!|cannot be null!?|is dead!)$/,
  rule: 'The statement says that the controller "SHOULD NOT handle exceptions": let each one through, and catch it in Main',
};

export const CONTROLLER: Controller = {
  className: "ManagerControllerImpl",
  methods: {
    AddPlayer: "addPlayer",
    AddCard: "addCard",
    AddPlayerCard: "addPlayerCard",
    Fight: "fight",
    Report: "report",
  },
  lastCommand: "Exit",
  throwing: THROWING,
};
