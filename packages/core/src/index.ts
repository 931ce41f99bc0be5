export type { Game, PlayableGame, Seat } from "./game.js";
