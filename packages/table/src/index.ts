export * from "./picker.js";
export * from "./playback.js";
export * from "./words.js";
export * from "./players.js";
export * from "./listings.js";
