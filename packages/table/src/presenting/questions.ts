/**
 * What a screen asks before an action that is hard to take back, or that could be either player's.
 */
import type { Seat } from "@games/core";
import type { Action } from "../playing/actions.js";
import { labelOf } from "../playing/names.js";
import { SEATS } from "../playing/seats.js";
import type { Snapshot } from "../playing/snapshot.js";

/** One answer to a question. A screen adds its own for "no". */
export interface Answer {
  /** For its button: "Ann resigns". */
  readonly label: string;
  /** What it does. */
  readonly action: Action;
  /** For whom, where two people share the screen. */
  readonly seat?: Seat | undefined;
}

/** A question that waits for one of its answers. */
export interface Question {
  /** One or two whole sentences. */
  readonly text: string;
  /** The answers that say yes. */
  readonly answers: readonly Answer[];
}

/** The reasons why a screen may need to ask before it acts. */
export interface Doubts {
  /** Two people share the screen, so it does not know which of them acts. */
  readonly isShared: boolean;
  /**
   * The action came from a tap, which may have been an accident. A typed word is taken as meant.
   */
  readonly isTapped: boolean;
}

function askWho(scene: Snapshot, action: Action, text: string, deed: string): Question {
  const answers = SEATS.map((seat) => ({ label: `${labelOf(scene, seat)} ${deed}`, action, seat }));
  return { text, answers };
}

/** The question to ask before an action, or undefined if the action can go ahead. */
export function questionBefore(
  action: Action,
  scene: Snapshot,
  { isShared, isTapped }: Doubts,
): Question | undefined {
  const { outcome, offers, connection, log, you, viewer } = scene;
  if (outcome) return undefined;
  if (action.type === "resign") {
    if (isShared) return askWho(scene, action, "Who gives the game up?", "resigns");
    const holder = !you && typeof viewer === "number" ? labelOf(scene, viewer) : undefined;
    const label = holder === undefined ? "Yes, resign" : `${holder} resigns`;
    return isTapped ? { text: "Give this game up?", answers: [{ label, action }] } : undefined;
  }
  if (action.type === "draw" && isShared && !offers.draw) {
    return askWho(scene, action, "Who offers the draw?", "offers");
  }
  // In a remote game no question is needed here: the table asks the friend to agree, and the
  // request says what would happen to this game.
  if (action.type === "rematch" && !connection && log.length > 0) {
    const text = "This game is not over. Leave it, and start another?";
    return { text, answers: [{ label: "New game", action }] };
  }
  return undefined;
}
