/** What the players are called, where a screen speaks to a person. */
import { otherSeat, type Seat } from "@games/core";
import { printable, quote, visibleName } from "@games/core/text";
import { capitalise } from "../text.js";
import { HUMAN, programOf, shortLabel, type Seated } from "./players.js";
import { ofSeat, type Pair } from "./seats.js";

const LONGEST_NAME = 30;

/** Anything that says what the players are called, such as a snapshot or a record. */
export interface Named extends Seated {
  /** What the players call themselves, with "" for one who has given no name. */
  readonly names?: Pair<string> | undefined;
  /** The seat that is called "you". */
  readonly you?: Seat | undefined;
}

/** Returns a typed name, trimmed. Throws a `RangeError` if it is too long or is not printable. */
export function checkName(typed: string): string {
  const name = typed.trim();
  const isTooLong = Array.from(name).length > LONGEST_NAME;
  const fitsOnALine = !/[\n\t]/.test(name) && printable(name) === name;
  if (isTooLong || !fitsOnALine) {
    throw new RangeError(
      `the name ${quote(name)} must be at most ${LONGEST_NAME} printable characters`,
    );
  }
  return name;
}

function ownLabelOf({ players, names, you }: Named, seat: Seat, nameless: string): string {
  const name = names && ofSeat(names, seat);
  // The name may come from an edited file, so make it safe and short again here.
  if (name) return Array.from(visibleName(name)).slice(0, LONGEST_NAME).join("");
  const player = ofSeat(players, seat);
  if (player === HUMAN) return seat === you ? "You" : `${nameless}${seat}`;
  if (programOf(player)) return shortLabel(player);
  return capitalise(shortLabel(player).replace(/^elo:/, "Elo "));
}

/**
 * What to call a player: "Ann", "You", "Player 2" or "Hard". If both players have the same label,
 * the seat's number is added: "Hard 1". `nameless` is the text before the number of a person with
 * no name. A narrow screen can pass "P" to get "P2".
 */
export function labelOf(named: Named, seat: Seat, nameless = "Player "): string {
  const label = ownLabelOf(named, seat, nameless);
  return label === ownLabelOf(named, otherSeat(seat), nameless) ? `${label} ${seat}` : label;
}

/** For the middle of a sentence: "you" or "Ann". */
export function objectOf(named: Named, seat: Seat): string {
  return seat === named.you ? "you" : labelOf(named, seat);
}

/** "your" or "Ann's". */
export function possessiveOf(named: Named, seat: Seat): string {
  return seat === named.you ? "your" : `${labelOf(named, seat)}'s`;
}

/** To start a sentence with: "You" for the screen's own person, whatever their name. */
export function subjectOf(named: Named, seat: Seat): string {
  return seat === named.you ? "You" : labelOf(named, seat);
}

/**
 * Replaces "Player 1" and "Player 2" in a view's text with names or "you". A game does not know who
 * plays it, so its views use those placeholders. For any other text, use `labelOf`.
 */
export function personalise(named: Named, text: string): string {
  return text.replace(
    /Player ([12])('s)?/g,
    (_, digit: string, possessive: string | undefined, at: number) => {
      const seat = digit === "1" ? 1 : 2;
      const words = possessive ? possessiveOf(named, seat) : objectOf(named, seat);
      const startsSentence = at === 0 || /[.!?]\s$/.test(text.slice(0, at));
      return startsSentence && seat === named.you ? capitalise(words) : words;
    },
  );
}
