export type { Action, Reply } from "./actions.js";
export { describeProof, keyToOdds, type Hint } from "./advice.js";
export { builtInId, GAME_IDS, loadBuiltInGame } from "./catalog.js";
export {
  allPairs,
  playSeriesGame,
  scoreOf,
  type PlayerPair,
  type Score,
  type Series,
  type SeriesGame,
} from "./contest.js";
export type { TableEvent } from "./events.js";
export { Form, type Answers, type Field, type FormOptions, type GameSetUp } from "./form.js";
export { formatTime } from "./format-time.js";
export { HotSeat, type HandOver } from "./hot-seat.js";
export {
  decodeGameFile,
  importGame,
  type GameText,
  type ImportedGame,
  type ImportOptions,
} from "./import.js";
export type { Moment } from "./moment.js";
export {
  describeClocks,
  describeEarlyEnding,
  describeEnding,
  describeHelp,
  describeRules,
  listHistory,
  listLegalMoves,
  moverLabel,
  tellLastTurns,
  tellMove,
  tellResult,
  tellScore,
  tellTurn,
  type Voice,
} from "./narration.js";
export {
  checkFileSize,
  listGamesIn,
  openGameFile,
  type OpenedGame,
  type OpenOptions,
} from "./open-file.js";
export { checkName, labelOf, personalise, type Named } from "./names.js";
export { Picker, type Marks } from "./picker.js";
export { Playback } from "./playback.js";
export {
  checkPlayer,
  decideAs,
  HUMAN,
  humanSeats,
  nameOf,
  onlyHuman,
  programOf,
  usualOpponent,
  type ProgramLabel,
  type Seated,
} from "./players.js";
export {
  PlayerError,
  type Analyst,
  type Player,
  type Ports,
  type Shelf,
  type Store,
  type Thinker,
  type Time,
} from "./ports.js";
export { Practice, type PracticePorts, type PracticeStage } from "./practice/practice.js";
export type { ProgressStore } from "./practice/progress.js";
export type { Tutor } from "./practice/puzzles.js";
export { DoubleTapGuard, type TapPlace } from "./present/double-tap.js";
export { offerToAnswer, tellConnection, tellOffers, tellOffersToType } from "./present/offers.js";
export type { Answer, Question } from "./present/questions.js";
export { typedFormOf } from "./present/spelling.js";
export {
  cellMarker,
  worthsByCell,
  type MarkCell,
  type MarkedCell,
  type ReviewMarks,
} from "./present/marked.js";
export { previewOf, sampleOf } from "./present/preview.js";
export { Controls, type ControlsListener, type LookBack, type Notice } from "./present/controls.js";
export { moveNumber, moveRows, type ListedMove, type MoveRow } from "./present/move-list.js";
export { fullMoveLabel, nearSeat, sceneOf } from "./present/scene.js";
export type { Worth } from "./present/worths.js";
export { describeRating, rate, suggestedLabel, type Rating } from "./rating.js";
export { Guest } from "./remote/guest.js";
export type { GuestMemory } from "./remote/guest-memory.js";
export { Host, type GuestLine, type GuestListener } from "./remote/host.js";
export { linkTo, protocolsFor, readLink, SOCKET_PATH, type Address } from "./remote/link.js";
export { CLOSE_CODES } from "./remote/protocol.js";
export type { Dial } from "./remote/host-connection.js";
export { signOf, tellMistake } from "./review/remarks.js";
export { spellLine } from "./review/shown-line.js";
export { summarise } from "./review/summary.js";
export { Verdicts } from "./review/verdicts.js";
export { Review, type ReviewEntry } from "./review/review.js";
export { continues, describeSavedGame } from "./saved-state.js";
export { ofSeat, SEATS, type Pair } from "./seats.js";
export {
  type OfferKind,
  type Clocks,
  type MoverInfo,
  type Offers,
  type Snapshot,
  type Tally,
} from "./snapshot.js";
export {
  addUp,
  countedSeat,
  habitsIn,
  type RecordSummary,
  type Statistics,
  type StatisticsRow,
} from "./statistics.js";
export type { TableAccess } from "./table-access.js";
export { awaitedComputer, Table, type TableHistory, type TableOptions } from "./table.js";
export { capitalise } from "./text.js";
export { thinkingTasks, type GameTask, type ThinkingTasks } from "./thinking-tasks.js";
export { requestOf, type Request } from "./typed-line.js";
export { parseTimeControl, type TimeControl } from "./time-control.js";
export { describeWords, wordOf, type Word } from "./words.js";
