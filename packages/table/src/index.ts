export { GAME_IDS, loadBuiltInGame, type Catalog } from "./catalog.js";
export { thinkingTasks, type GameTask, type ThinkingTasks } from "./thinking-tasks.js";

export {
  allPairs,
  playSeriesGame,
  scoreOf,
  type PlayerPair,
  type Score,
  type Series,
  type SeriesGame,
} from "./contests/contest.js";
export { rate, type Rating } from "./contests/rating.js";
export {
  addUp,
  type RecordSummary,
  type Statistics,
  type StatisticsRow,
} from "./contests/statistics.js";

export {
  decodeGameFile,
  importGame,
  type GameText,
  type ImportedGame,
  type ImportOptions,
} from "./files/import.js";

export type { Action, Reply } from "./playing/actions.js";
export { describeProof, type Hint } from "./playing/advice.js";
export type { TableEvent } from "./playing/events.js";
export type { Moment } from "./playing/moment.js";
export type { Named } from "./playing/names.js";
export { decideAs, type Seated } from "./playing/players.js";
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
export type { Pair } from "./playing/seats.js";
export type { OfferKind, Clocks, MoverInfo, Offers, Snapshot, Tally } from "./playing/snapshot.js";
export type { TableAccess } from "./playing/table-access.js";
export { Table, type TableHistory, type TableOptions } from "./playing/table.js";
export { parseTimeControl, type TimeControl } from "./playing/time-control.js";

export { Practice, type PracticePorts, type PracticeStage } from "./practice/practice.js";
export type { ProgressStore } from "./practice/progress.js";
export type { Tutor } from "./practice/puzzles.js";

export {
  Controls,
  type ControlsListener,
  type LookBack,
  type Notice,
} from "./presenting/controls.js";
export {
  Form,
  type Answers,
  type Field,
  type FormOptions,
  type GameSetUp,
} from "./presenting/form.js";
export { HotSeat, type HandOver } from "./presenting/hot-seat.js";
export {
  cellMarker,
  type MarkCell,
  type MarkedCell,
  type ReviewMarks,
} from "./presenting/marked.js";
export type { MoveScore } from "./presenting/move-scores.js";
export {
  describeClocks,
  describeEarlyEnding,
  describeEnding,
  describeHelp,
  describeRules,
  listHistory,
  listLegalMoves,
  tellLastTurns,
  tellMove,
  tellResult,
  tellScore,
  tellTurn,
  type Voice,
} from "./presenting/narration.js";
export { tellConnection, tellOffers, tellOffersToType } from "./presenting/offers.js";
export { Picker, type Marks } from "./presenting/picker.js";
export type { Spot } from "./presenting/pointing.js";
export type { Answer, Question } from "./presenting/questions.js";
export { sceneOf } from "./presenting/scene.js";
export type { Request } from "./presenting/typed-line.js";
export { describeWords } from "./presenting/words.js";

export type { GuestMemory } from "./remote/guest-memory.js";
export { Guest } from "./remote/guest.js";
export type { Dial } from "./remote/host-connection.js";
export { Host, type GuestLine, type GuestListener } from "./remote/host.js";

export { Playback } from "./review/playback.js";
export { Review, type ReviewEntry } from "./review/review.js";
