/** A script of calls on a `ShipList`, one a line. `given/ShipListDriver.java` reads the same. */
import { Ship, ShipList } from "@games/battleship";
import { itemAt } from "@games/core";
import { quote, splitWords, suggest } from "@games/core/text";
import type { Reasoning, Session, Transcript } from "@games/grader/authoring";

interface Call {
  /** What follows the call's name, as it is shown to a user. */
  readonly form: string;
  readonly rule: string;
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
    rule: "add puts a ship at the end, and grows the array when it is full",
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
    rule: "A hit changes the ships on that cell, and not the list",
    run(list, [x, y]) {
      for (const ship of list) ship.hit(Number(x), Number(y));
      return [];
    },
  },
  getShipCount: {
    form: "",
    rule: "getShipCount gives the number of ships, not the array's length",
    run: (list) => [`getShipCount() = ${list.getShipCount()}`],
  },
  getShip: {
    form: "INDEX",
    rule: "getShip gives the ship that was added at that index, or null for any index that holds none",
    run: (list, [index]) => [`getShip(${index}) = ${show(list.getShip(Number(index)))}`],
  },
  containsShip: {
    form: "X Y",
    rule: "containsShip gives the first ship whose hasPoint(x, y) holds, or null",
    run: (list, [x, y]) => [
      `containsShip(${x}, ${y}) = ${show(list.containsShip(Number(x), Number(y)))}`,
    ],
  },
  getShipNumber: {
    form: "NAME LENGTH",
    rule: "getShipNumber gives the index of the first ship with an equal name and length, or -1",
    run(list, [name = "", length]) {
      const index = list.getShipNumber(new Ship({ name, length: Number(length) }));
      return [`getShipNumber(${name} of length ${length}) = ${index}`];
    },
  },
  allShipsSunk: {
    form: "",
    rule: "allShipsSunk is true when every ship's isSunk() is, and so for an empty list",
    run: (list) => [`allShipsSunk() = ${list.allShipsSunk()}`],
  },
  print: {
    form: "",
    rule: "print shows each ship's index, from 0, and its toString(), in any format, and no empty places",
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

export function explain(line = ""): Reasoning {
  const [topic = ""] = splitWords(line);
  return { topic, rule: callNamed(topic)?.rule ?? "A new list is empty", details: [] };
}
