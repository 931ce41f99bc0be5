// AssemblyScript. What tools/src/fit/chess.ts calls.
export { addError, setWeight, takeGradient } from "../shared/weights";
export { clearBoard, isInCheck, isQuiet, playMove, putPiece, setState } from "./board";
export { evaluate } from "./evaluate";
export { TERM_COUNT } from "./terms";
