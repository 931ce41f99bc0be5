export { BattleFieldImpl, type Battlefield, type BattlefieldOptions } from "./battlefield.js";
export { BaseCard, MagicCard, TrapCard, type Card } from "./cards.js";
export {
  ManagerControllerImpl,
  type ControllerOptions,
  type ManagerController,
} from "./controller.js";
export {
  describeFight,
  type CardAccount,
  type FightAccount,
  type FighterAccount,
} from "./fight-account.js";
export { IllegalArgumentError } from "./guards.js";
export { CommandInterpreter, type CommandResult } from "./interpreter.js";
export { Advanced, BasePlayer, Beginner, type FightBonus, type Player } from "./players.js";
export {
  CardRepositoryImpl,
  PlayerRepositoryImpl,
  type CardRepository,
  type PlayerRepository,
} from "./repositories.js";
export type { CardType, CustomTypes, PlayerType } from "./custom-types.js";
export { monstersDuel } from "./duel/definition.js";
export type { DealtCard } from "./duel/deal.js";
export { MonstersGame, type MonstersOptions } from "./duel/game.js";
export { narrateFight } from "./narration.js";
export { monstersSession, type MonstersSessionOptions } from "./session.js";
