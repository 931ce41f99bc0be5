/** What a typed line asks for. Every screen reads its lines here, so all take the same words. */
import type { Seat } from "@games/core";
import type { Action } from "../playing/actions.js";
import { labelOf } from "../playing/names.js";
import { SEATS } from "../playing/seats.js";
import type { Snapshot } from "../playing/snapshot.js";
import { listHistory, listLegalMoves, type Voice } from "./narration.js";
import { wordOf } from "./words.js";

/** What a screen is to do for a line. */
export type Request =
  /** Send this to the table. `seat` is the player that the line named, as in `resign 2`. */
  | { readonly kind: "act"; readonly action: Action; readonly seat?: Seat | undefined }
  /** Show these lines. */
  | { readonly kind: "list"; readonly lines: readonly string[] }
  /** Say why it cannot be done now. */
  | { readonly kind: "refuse"; readonly reason: string }
  | { readonly kind: "hint" | "flip" | "help" | "quit" | "nothing" };

const NOT_YOUR_TURN = "That is for when it is your turn.";
/** The words that may be followed by a player's number or name. */
const WITH_A_PLAYER = /^(resign|draw)\s+(.+)$/i;

function namedAction(line: string, snapshot: Snapshot): Request | undefined {
  const [, word, who] = WITH_A_PLAYER.exec(line) ?? [];
  if (word === undefined || who === undefined) return undefined;
  // In a card game, `draw 2` may be a move.
  const isMove = snapshot.turn?.typedMoves.some(
    (move) => move.toLowerCase() === line.toLowerCase(),
  );
  const seat = SEATS.find((each) =>
    [`${each}`, labelOf(snapshot, each).toLowerCase()].includes(who.toLowerCase()),
  );
  if (isMove || !seat) return undefined;
  const type = word.toLowerCase() === "resign" ? "resign" : "draw";
  return { kind: "act", action: { type }, seat };
}

function hintRequest({ connection, turn }: Snapshot): Request {
  if (connection) {
    return { kind: "refuse", reason: "There are no hints in a game against a friend." };
  }
  return turn ? { kind: "hint" } : { kind: "refuse", reason: NOT_YOUR_TURN };
}

/** Reads a move or a word. The snapshot's `turn` must be that of the person who typed it. */
export function requestOf(line: string, snapshot: Snapshot, voice: Voice = "screen"): Request {
  const { turn } = snapshot;
  if (line.trim() === "") return { kind: "nothing" };
  const word = wordOf(line, turn);
  switch (word) {
    case undefined:
      return (
        namedAction(line.trim(), snapshot) ?? { kind: "act", action: { type: "typed", text: line } }
      );
    case "hint":
      return hintRequest(snapshot);
    case "moves":
      if (!turn) return { kind: "refuse", reason: NOT_YOUR_TURN };
      return { kind: "list", lines: [listLegalMoves(turn)] };
    case "history":
      return { kind: "list", lines: listHistory(snapshot, voice) };
    case "flip":
    case "help":
    case "quit":
      return { kind: word };
    default:
      return { kind: "act", action: { type: word } };
  }
}
