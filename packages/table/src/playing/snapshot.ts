/** What a table shows, as plain JSON. A screen or a program gets nothing else. */
import type {
  GameOptions,
  Gesture,
  LogEntry,
  Match,
  Outcome,
  Seat,
  View,
  Viewer,
} from "@games/core";
import type { Action } from "./actions.js";
import type { Moment } from "./moment.js";
import type { PlayerKind } from "./players.js";
import type { Pair } from "./seats.js";

/** What only the player to move is told. */
export interface MoverInfo {
  /** In the game's own spelling, as a `move` action takes them. */
  readonly legalMoves: readonly string[];
  /** The same moves as people type them. Only a person gets these. */
  readonly typedMoves: readonly string[];
  /** How to make them by pointing. Only a person gets these. */
  readonly gestures: readonly Gesture[];
  /** One line on what to type. */
  readonly help: string;
  /** The argument of UCI's `position` command. Only such an engine gets it. */
  readonly uciPosition?: string | undefined;
}

/** Both clocks at the moment of the snapshot. */
export interface Clocks {
  /** The time that each seat has left, never below 0. */
  readonly leftMs: Pair<number>;
  /** What each move adds to its player's time. */
  readonly incrementMs: number;
  /** Whether the mover's clock is going. */
  readonly isRunning: boolean;
}

/** What needs the other player's consent. */
export type OfferKind = "draw" | "undo" | "rematch";

export const OFFER_KINDS: readonly OfferKind[] = ["draw", "undo", "rematch"];

/** The players' offers and requests to each other. Only one can be open at a time. */
export interface Offers {
  /** Who offers a draw. It stands until the other player answers or moves. */
  readonly draw?: Seat | undefined;
  /** Who asks to take a move back. It stands until it is answered, or anyone moves. */
  readonly undo?: Seat | undefined;
  /** Who asks for another game. */
  readonly rematch?: Seat | undefined;
  /** What has just been declined. */
  readonly declined?: OfferKind | undefined;
  /** Who has just declined it. */
  readonly declinedBy?: Seat | undefined;
}

/** The results so far: the draws, then the wins of the players who are now in seats 1 and 2. */
export type Tally = readonly [draws: number, first: number, second: number];

/** All that one viewer may know of a game. */
export interface Snapshot {
  /** The game's id. */
  readonly game: string;
  /** The game's name, for people to read. */
  readonly title: string;
  /** The game's rules in brief. */
  readonly rules: string;
  /** Whether the players hide something from each other. */
  readonly hasSecrets: boolean;
  /** Whose secrets are shown: one seat's, everyone's, or nobody's. */
  readonly viewer: Viewer;
  /** Each seat's label: `human`, a level, `elo:1200` or a program's. */
  readonly players: Pair<string>;
  /** What the players call themselves, with "" for one who has given no name. */
  readonly names?: Pair<string> | undefined;
  /** The seat that the screen calls "you". It is set when only one person uses the screen. */
  readonly you?: Seat | undefined;
  /** The results of the games that have ended at this table, this one included. */
  readonly score?: Tally | undefined;
  /** Only in a remote game. A host is `waiting` for a guest; a guest has `lost` the host. */
  readonly connection?: "connected" | "waiting" | "lost" | undefined;
  /** Whether the connection was lost because the host closed it on purpose. */
  readonly hasHostLeft?: boolean | undefined;
  /** A guest's action that the host has not answered yet. If it is a move, there is no `turn`. */
  readonly sending?: Action | undefined;
  /** Give this with an action, and the table drops the action if the game has moved on. */
  readonly moment: Moment;
  /** Whether an undo would take anything back. */
  readonly canUndo?: boolean | undefined;
  /** Whether a redo would play anything again. */
  readonly canRedo?: boolean | undefined;
  /** Those of the game's options that the viewer may know. */
  readonly options: GameOptions;
  /** Whether the boards have been turned round from how the game draws them. */
  readonly isTurned?: boolean | undefined;
  /** The boards and the state of play, to be drawn. */
  readonly view: View;
  /** The moves so far, with those that the viewer may not know disguised. */
  readonly log: readonly LogEntry[];
  /** Whose turn it is. Absent once the game is over. */
  readonly mover?: Seat | undefined;
  /** Who won, and how. Absent while the game goes on. */
  readonly outcome?: Outcome | undefined;
  /** Absent in a game without a clock. */
  readonly clocks?: Clocks | undefined;
  /** The offer that waits for an answer, or the one that has just been declined. */
  readonly offers: Offers;
  /** Present when the viewer is to move. */
  readonly turn?: MoverInfo | undefined;
}

/** The offer that waits for an answer, if any. */
export function openOffer(offers: Offers): { kind: OfferKind; by: Seat } | undefined {
  for (const kind of OFFER_KINDS) {
    const by = offers[kind];
    if (by) return { kind, by };
  }
  return undefined;
}

function knownOptions(match: Match, options: GameOptions, viewer: Viewer): GameOptions {
  const { secrets } = match.definition;
  if (!secrets || viewer === "all") return options;
  if (viewer === undefined) return {};
  return secrets.knownOptions?.(options, viewer) ?? {};
}

/** The part of a snapshot that the match alone decides. */
export function snapshotOf(match: Match, viewer: Viewer): Snapshot {
  const { definition, record } = match;
  return {
    game: definition.id,
    title: definition.title,
    rules: definition.rules,
    hasSecrets: definition.secrets !== undefined,
    viewer,
    players: record.players,
    names: record.names,
    options: knownOptions(match, record.options, viewer),
    view: match.view(viewer),
    log: match.log(viewer),
    mover: match.mover,
    outcome: match.outcome,
    offers: {},
    moment: { game: 0, ply: match.moveCount },
  };
}

/**
 * What the player to move is told. A program gets no typed moves and no gestures: it does not need
 * them, and they can take longer to work out than the move itself.
 */
export function moverInfoOf({ definition, game }: Match, mover: PlayerKind): MoverInfo {
  const { notation } = definition;
  const legalMoves = game.legalMoves();
  const isHuman = mover === "human";
  return {
    legalMoves,
    typedMoves: isHuman ? legalMoves.map((move) => notation.format(game, move)) : [],
    gestures: isHuman ? (definition.gestures?.(game) ?? []) : [],
    help: notation.help(game),
    uciPosition: mover === "uci" ? definition.uciPosition?.(game) : undefined,
  };
}
