export { nameCharacter, printable, quote, visible, visibleName } from "./characters.js";
export { decodeText, encodingName, whyNotText } from "./decode.js";
export { LineDecoder, type Line } from "./line-decoder.js";
export { TextInputError } from "./text-input-error.js";
export { percent, whyNotNumber } from "./numbers.js";
export { lookAlikeHint, suggest } from "./suggest.js";
export { splitWords } from "./words.js";
export { errorCode, NOT_INSTALLED, reasonOf } from "./reasons.js";
