export { nameCharacter, printable, quote, visible } from "./characters.js";
export { LineDecoder, TextInputError, type Line } from "./line-decoder.js";
export { whyNotNumber } from "./numbers.js";
export { lookAlikeHint, suggest } from "./suggest.js";
export { splitWords } from "./words.js";
export { errorCode, NOT_INSTALLED, reasonOf } from "./reasons.js";
export { decodeText } from "./decode.js";
export { guessText } from "./guess.js";
