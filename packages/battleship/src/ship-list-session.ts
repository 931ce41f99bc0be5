/**
 * A script of calls on a `ShipList`, one a line. The judge's `ShipListDriver.java` reads the same.
 */
import { itemAt, type Session, type Transcript } from "@games/core";
import { quote, splitWords, suggest } from "@games/core/text";
import { ShipList } from "./ship-list.js";
import { Ship } from "./ship.js";

interface Call {
  /** What follows the call's name, as it is shown to a user. */
  readonly form: string;
  run(list: ShipList, words: readonly string[]): string[];
}

const WORD_PATTERNS: Readonly<Record<string, RegExp>> = {
  NAME: /./,
  LENGTH: /^[1-9]\d{0,2}$/,
  "across|down": /^(across|down)$/,
};
const INTEGER = /^(0|-?[1-9]\d{0,8})$/;

const show = (ship: Ship | null): string => ship?.toString() ?? "null";

const CALLS: Readonly<Record<string, Call>> = {
  add: {
    form: "NAME LENGTH X Y across|down",
    run(list, [name = "", length, x, y, direction]) {
      const ship = new Ship({
        name,
        length: Number(length),
        x: Number(x),
        y: Number(y),
        horizontal: direction === "across",
      });
      list.add(ship);
      return [`added ${show(ship)}`];
    },
  },
  hit: {
    form: "X Y",
    run(list, [x, y]) {
      for (const ship of list) ship.hit(Number(x), Number(y));
      return [];
    },
  },
  getShipCount: {
    form: "",
    run: (list) => [`getShipCount() = ${list.getShipCount()}`],
  },
  getShip: {
    form: "INDEX",
    run: (list, [index]) => [`getShip(${index}) = ${show(list.getShip(Number(index)))}`],
  },
  containsShip: {
    form: "X Y",
    run: (list, [x, y]) => [
      `containsShip(${x}, ${y}) = ${show(list.containsShip(Number(x), Number(y)))}`,
    ],
  },
  getShipNumber: {
    form: "NAME LENGTH",
    run(list, [name = "", length]) {
      const index = list.getShipNumber(new Ship({ name, length: Number(length) }));
      return [`getShipNumber(${name} of length ${length}) = ${index}`];
    },
  },
  allShipsSunk: {
    form: "",
    run: (list) => [`allShipsSunk() = ${list.allShipsSunk()}`],
  },
  print: {
    form: "",
    run(list) {
      const lines = [`print() shows ${list.getShipCount()} with their indexes`];
      list.print((line) => lines.push(line));
      return lines;
    },
  },
};

const callNamed = (name: string): Call | undefined =>
  Object.hasOwn(CALLS, name) ? CALLS[name] : undefined;

function fits({ form }: Call, words: readonly string[]): boolean {
  const places = splitWords(form);
  return (
    places.length === words.length &&
    places.every((place, at) => (WORD_PATTERNS[place] ?? INTEGER).test(itemAt(words, at)))
  );
}

/** Replays a script of calls on one `ShipList`, a line at a time. */
export function shipListSession(transcript: Transcript): Session {
  const list = new ShipList();
  return {
    feed(line) {
      const [name, ...words] = splitWords(line);
      if (name === undefined) return true;
      const call = callNamed(name);
      if (!call) {
        const hint =
          suggest(name, Object.keys(CALLS)) ?? `the calls are ${Object.keys(CALLS).join(", ")}`;
        transcript.error(`unknown call ${quote(name)}; ${hint}`);
      } else if (!fits(call, words)) {
        transcript.error(`write it as: ${name} ${call.form}`.trim());
      } else {
        for (const printed of call.run(list, words)) transcript.print(`${printed}\n`);
      }
      return true;
    },
  };
}
