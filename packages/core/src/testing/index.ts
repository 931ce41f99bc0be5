export { checkConformance, ConformanceError, type ConformanceOptions } from "./conformance.js";
export { perft } from "./perft.js";
