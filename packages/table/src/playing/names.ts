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

/** A name as it is kept. Throws a `RangeError` for one that could not be shown on a line. */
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
  // A file may have been edited, so its names are not trusted to have been checked.
  if (name) return Array.from(visibleName(name)).slice(0, LONGEST_NAME).join("");
  const player = ofSeat(players, seat);
  if (player === HUMAN) return seat === you ? "You" : `${nameless}${seat}`;
  if (programOf(player)) return shortLabel(player);
  return capitalise(shortLabel(player).replace(/^elo:/, "Elo "));
}

/**
 * "Ann", "You", "Player 2" or "Hard". Two who are called alike get their seats' numbers. `nameless`
 * comes before the number of a person who has no name: a narrow place may give "P" for "P2".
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
 * A game does not know who plays it, so its view writes "Player 1" and "Player 2" as placeholders.
 * This fills them in. It is only for a view's texts: other code asks for a seat's label.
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
