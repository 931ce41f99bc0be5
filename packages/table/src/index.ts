export type { Action, Reply } from "./playing/actions.js";
export { describeProof, keyToOdds, type Hint } from "./playing/advice.js";
export { builtInId, GAME_IDS, loadBuiltInGame } from "./catalog.js";
export {
  allPairs,
  playSeriesGame,
  scoreOf,
  type PlayerPair,
  type Score,
  type Series,
  type SeriesGame,
} from "./contests/contest.js";
export type { TableEvent } from "./playing/events.js";
export {
  Form,
  type Answers,
  type Field,
  type FormOptions,
  type GameSetUp,
} from "./presenting/form.js";
export { formatTime } from "./presenting/format-time.js";
export { HotSeat, type HandOver } from "./presenting/hot-seat.js";
export {
  decodeGameFile,
  importGame,
  type GameText,
  type ImportedGame,
  type ImportOptions,
} from "./files/import.js";
export type { Moment } from "./playing/moment.js";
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
} from "./presenting/narration.js";
export {
  checkFileSize,
  listGamesIn,
  openGameFile,
  type OpenedGame,
  type OpenOptions,
} from "./files/open-file.js";
export { checkName, labelOf, personalise, possessiveOf, type Named } from "./playing/names.js";
export { Picker, type Marks } from "./presenting/picker.js";
export { Playback } from "./review/playback.js";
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
} from "./playing/players.js";
export {
  PlayerError,
  type Analyst,
  type Player,
  type Ports,
  type Shelf,
  type Store,
  type Thinker,
  type Time,
} from "./playing/ports.js";
export { Practice, type PracticePorts, type PracticeStage } from "./practice/practice.js";
export type { ProgressStore } from "./practice/progress.js";
export type { Tutor } from "./practice/puzzles.js";
export { DoubleTapGuard, type TapPlace } from "./presenting/double-tap.js";
export {
  offerToAnswer,
  tellConnection,
  tellOffers,
  tellOffersToType,
} from "./presenting/offers.js";
export type { Answer, Question } from "./presenting/questions.js";
export { typedFormOf } from "./presenting/spelling.js";
export {
  cellMarker,
  moveScoresByCell,
  type MarkCell,
  type MarkedCell,
  type ReviewMarks,
} from "./presenting/marked.js";
export { previewOf, sampleOf } from "./presenting/preview.js";
export {
  Controls,
  type ControlsListener,
  type LookBack,
  type Notice,
} from "./presenting/controls.js";
export { moveNumber, moveRows, type ListedMove, type MoveRow } from "./presenting/move-list.js";
export { fullMoveLabel, nearSeat, sceneOf } from "./presenting/scene.js";
export type { MoveScore } from "./presenting/move-scores.js";
export { describeRating, rate, suggestedLabel, type Rating } from "./contests/rating.js";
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
export { continues, describeSavedGame } from "./files/saved-state.js";
export { ofSeat, SEATS, type Pair } from "./playing/seats.js";
export {
  type OfferKind,
  type Clocks,
  type MoverInfo,
  type Offers,
  type Snapshot,
  type Tally,
} from "./playing/snapshot.js";
export {
  addUp,
  countedSeat,
  habitsIn,
  type RecordSummary,
  type Statistics,
  type StatisticsRow,
} from "./contests/statistics.js";
export type { TableAccess } from "./playing/table-access.js";
export { awaitedComputer, Table, type TableHistory, type TableOptions } from "./playing/table.js";
export { capitalise } from "./text.js";
export { thinkingTasks, type GameTask, type ThinkingTasks } from "./thinking-tasks.js";
export { requestOf, type Request } from "./presenting/typed-line.js";
export { parseTimeControl, type TimeControl } from "./playing/time-control.js";
export { describeWords, wordOf, type Word } from "./presenting/words.js";
