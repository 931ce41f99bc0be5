export { chess } from "./definition.js";
export { searchChess, type ChessReport, type ChessSearch } from "./search.js";
export { ChessGame, type ChessOptions, type ChessPiece } from "./game.js";
