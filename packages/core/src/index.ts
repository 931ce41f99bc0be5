export { analyse, type RankedMove } from "./analysis.js";
export {
  defineGame,
  type GameSpec,
  type LevelsSeeing,
  type OpenGameSpec,
  type SecretGameSpec,
} from "./define-game.js";
export {
  LEVELS,
  type Advisor,
  type AnyDefinition,
  type GameDefinition,
  type Level,
  type Notation,
  type Odds,
  type Overlay,
  type ParsedMove,
  type RatedOpponents,
  type Secrets,
  type Solver,
} from "./definition.js";
export { drawView } from "./draw-view.js";
export { GameEngine, GameInputError } from "./engine.js";
export type { FileFormat, FileSample, GameInFile } from "./file-format.js";
export { describeResult, otherSeat, type Game, type PlayableGame, type Seat } from "./game.js";
export { itemAt } from "./item-at.js";
export type { SearchLimits } from "./limits.js";
export type {
  Blow,
  BoardKind,
  CellMark,
  GridLayout,
  ListedShip,
  Piece,
  Standing,
  ViewCard,
} from "./look.js";
export { Match, type LogEntry, type MatchSetUp } from "./match.js";
export { InvalidMoveError, playMoves } from "./moves.js";
export { alphaBetaOpponent, type AlphaBetaOptions } from "./opponents/alpha-beta.js";
export { monteCarloOpponent, type MonteCarloOptions } from "./opponents/monte-carlo.js";
export {
  randomOpponent,
  type AnalysedMove,
  type AnalysisRequest,
  type Decision,
  type Opponent,
  type Proven,
  type MoveContext,
} from "./opponents/opponent.js";
export { samplingOpponent, type SamplingOptions } from "./opponents/sampling.js";
export type { ChosenOptions, OptionSpec } from "./options.js";
export type { Outcome } from "./outcome.js";
export { playMatch, type Participant } from "./play-match.js";
export { createRandom, type Random } from "./random.js";
export { range } from "./range.js";
export {
  stringifyRecord,
  parseRecord,
  RecordError,
  type ClockRecord,
  type Ending,
  type GameOptions,
  type GameRecord,
  type Json,
} from "./record.js";
export { assess, type Assessment } from "./review/assessment.js";
export type { Coach, Explanation, Line, Mistake } from "./review/coach.js";
export { accuracyOf, gradeOf, isSerious, type Grade } from "./review/grades.js";
export { describeProspects, winningChance, type Prospects } from "./review/prospects.js";
export { judgeMove, reviewMoves, type JudgeOptions } from "./review/review.js";
export type { ReviewedMove } from "./review/verdict.js";
export type { Session, StartSession, Transcript } from "./session.js";
export { SetUpError } from "./set-up-error.js";
export { StateGame, type GameState } from "./state-game.js";
export {
  type CellRef,
  type Gesture,
  type Tone,
  type Viewer,
  type View,
  type ViewCell,
  type ViewGrid,
} from "./view.js";
