// AssemblyScript. What src/connect-four/kernel.ts calls.
export { nodeCount, resetBudget } from "../shared/budget";
export { bound, promise } from "./search";
export { allocate, clear } from "./table";
