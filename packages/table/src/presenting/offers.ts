/** Sentences about the players' offers to each other, and about the connection between them. */
import { otherSeat, type Seat } from "@games/core";
import { labelOf, subjectOf } from "../playing/names.js";
import { isHuman, nameOf } from "../playing/players.js";
import { openOffer, type OfferKind, type Snapshot } from "../playing/snapshot.js";
import { nameOfSent, type Voice } from "./narration.js";

const OFFERS = {
  draw: { made: "offered a draw", declined: "the draw" },
  undo: { made: "asked to take a move back", declined: "to take it back" },
  rematch: { made: "asked for a rematch", declined: "the rematch" },
};

/** The one person who is at the screen. Undefined where two people both are. */
function seatAtScreen({ you, viewer, hasSecrets }: Snapshot): Seat | undefined {
  const holder = hasSecrets && viewer !== "all" ? viewer : undefined;
  return you ?? holder;
}

/** An offer that waits for a person, or the answer to one. */
export function tellOffers(snapshot: Snapshot): string | undefined {
  const { declined = "draw", declinedBy } = snapshot.offers;
  if (declinedBy) {
    return `${subjectOf(snapshot, declinedBy)} declined ${OFFERS[declined].declined}.`;
  }
  const offer = openOffer(snapshot.offers);
  if (!offer || !isHuman(snapshot, otherSeat(offer.by))) return undefined;
  // After an early ending such as a resignation, an undo takes back only that ending.
  const reopens = offer.kind === "undo" && (snapshot.outcome?.by ?? "rules") !== "rules";
  const made = reopens ? "asked to go on with the game" : OFFERS[offer.kind].made;
  const sentences = [`${subjectOf(snapshot, offer.by)} ${made}.`];
  if (offer.kind === "rematch" && !snapshot.outcome) {
    sentences.push("This game would end now, as a draw.");
  }
  if (!snapshot.you && offer.by === seatAtScreen(snapshot)) {
    sentences.push(`${labelOf(snapshot, otherSeat(offer.by))} answers after your turn.`);
  }
  return sentences.join(" ");
}

/** The offer that a person at this screen can answer now. */
export function offerToAnswer(snapshot: Snapshot): OfferKind | undefined {
  const offer = openOffer(snapshot.offers);
  if (!offer || offer.by === seatAtScreen(snapshot) || snapshot.sending) return undefined;
  return isHuman(snapshot, otherSeat(offer.by)) ? offer.kind : undefined;
}

/** Like `tellOffers`, and adds what to type in answer. */
export function tellOffersToType(snapshot: Snapshot, voice: Voice = "screen"): string | undefined {
  const { declinedBy, declined = "draw" } = snapshot.offers;
  if (voice === "plain" && declinedBy) {
    return `${nameOf(snapshot, declinedBy)} declines ${OFFERS[declined].declined}.`;
  }
  const kind = offerToAnswer(snapshot);
  const told = tellOffers(snapshot);
  const asker = kind && snapshot.offers[kind];
  if (!asker) return told;
  const who = snapshot.you ? "Type" : `${labelOf(snapshot, otherSeat(asker))}, type`;
  return `${told ?? ""} ${who} ${kind} to agree, or decline.`;
}

/** What is wrong with the connection. Undefined while both people are there. */
export function tellConnection(snapshot: Snapshot): string | undefined {
  const { connection, hasHostLeft, outcome, sending } = snapshot;
  if (connection === "waiting") return "Your friend is not connected.";
  if (connection !== "lost") return undefined;
  if (hasHostLeft) {
    return outcome
      ? "The host has left."
      : "The host has left. The game goes on if they resume it.";
  }
  if (!sending) return "The host cannot be reached. Trying again...";
  return `The host cannot be reached. ${nameOfSent(sending) ?? "That"} will be sent when the host is back.`;
}
