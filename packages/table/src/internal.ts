/**
 * What only this project's own apps need. It may change in any release.
 * @hidden
 * @packageDocumentation
 */
export { builtInId } from "./catalog.js";
export { checkDefinition } from "./own-game.js";
export { capitalise } from "./text.js";

export { describeRating, suggestedLabel } from "./contests/rating.js";
export { countedSeat, habitsIn } from "./contests/statistics.js";

export {
  checkFileSize,
  listGamesIn,
  openGameFile,
  type OpenedGame,
  type OpenOptions,
} from "./files/open-file.js";
export { continues, describeSavedGame } from "./files/saved-state.js";

export { keyToOdds } from "./playing/advice.js";
export { checkName, labelOf, personalise, possessiveOf } from "./playing/names.js";
export {
  checkPlayer,
  HUMAN,
  humanSeats,
  nameOf,
  onlyHuman,
  programOf,
  usualOpponent,
  type ProgramLabel,
} from "./playing/players.js";
export { ofSeat, SEATS } from "./playing/seats.js";
export { awaitedComputer } from "./playing/table.js";

export { DoubleTapGuard, type TapPlace } from "./presenting/double-tap.js";
export { formatTime } from "./presenting/format-time.js";
export { moveScoresByCell } from "./presenting/marked.js";
export { moveNumber, moveRows, type ListedMove, type MoveRow } from "./presenting/move-list.js";
export { moverLabel } from "./presenting/narration.js";
export { offerToAnswer } from "./presenting/offers.js";
export { cardOf, previewOf, sampleOf } from "./presenting/preview.js";
export { fullMoveLabel, nearSeat } from "./presenting/scene.js";
export { typedFormOf } from "./presenting/spelling.js";
export { requestOf } from "./presenting/typed-line.js";
export { wordOf, type Word } from "./presenting/words.js";

export { linkTo, protocolsFor, readLink, SOCKET_PATH, type Address } from "./remote/link.js";
export { CLOSE_CODES } from "./remote/protocol.js";

export { signOf, tellMistake } from "./review/remarks.js";
export { spellLine } from "./review/shown-line.js";
export { summarise } from "./review/summary.js";
export { Verdicts } from "./review/verdicts.js";
