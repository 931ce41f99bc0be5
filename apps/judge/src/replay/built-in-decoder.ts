/** The plain replay is bundled with this in place of the decoding library: see `build.js`. */
export const { TextDecoder } = globalThis;
