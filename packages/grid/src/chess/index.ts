export { chess } from "./definition.js";
export { ChessGame, type ChessOptions } from "./game.js";
