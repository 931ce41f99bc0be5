export type { Action, Reply } from "./actions.js";
export { describeProof, type Hint } from "./advice.js";
export { GAME_IDS, loadBuiltInGame } from "./catalog.js";
export { parseTimeControl, type TimeControl } from "./clock.js";
export {
  allPairs,
  playSeriesGame,
  scoreOf,
  type PlayerPair,
  type Score,
  type Series,
  type SeriesGame,
} from "./contest.js";
export { Form, type Field, type GameSetUp } from "./form.js";
export { HotSeat, type HandOver, type TableAccess } from "./hot-seat.js";
export * from "./import.js";
export {
  describeClocks,
  describeEarlyEnding,
  describeEnding,
  describeEntry,
  describeHelp,
  describeLastTurns,
  describeOffers,
  formatTime,
  listHistory,
  listLegalMoves,
} from "./narration.js";
export { Picker, type Marks } from "./picker.js";
export { Playback } from "./playback.js";
export {
  checkPlayer,
  decideAs,
  HUMAN,
  humanSeats,
  nameOf,
  programOf,
  usualOpponent,
  type ProgramLabel,
  type Seated,
} from "./players.js";
export {
  PlayerError,
  type Player,
  type Ports,
  type Store,
  type Thinker,
  type Time,
} from "./ports.js";
export { ofSeat, SEATS, type Pair } from "./seats.js";
export type { Clocks, MoverInfo, Offers, Snapshot } from "./snapshot.js";
export { addUp, countedSeat, type Statistics, type StatisticsRow } from "./statistics.js";
export { awaitedComputer, Table, type TableEvent, type TableOptions } from "./table.js";
export { describeWords, wordOf, type Word } from "./words.js";
