// AssemblyScript. What tools/src/fit/checkers.ts calls.
export { addError, setWeight, takeGradient } from "../shared/weights";
export { evaluate, TERM_COUNT } from "./evaluate";
export { canCapture } from "./moves";
