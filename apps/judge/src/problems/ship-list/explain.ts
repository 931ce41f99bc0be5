import { shipListSession } from "@games/battleship";
import { splitWords } from "@games/core/text";
import type { Reasoning } from "@games/grader/authoring";

/** What the homework asks of each call. */
const WORDS = new Map(
  Object.entries({
    add: "add puts a ship at the end, and grows the array when it is full",
    hit: "A hit changes the ships on that cell, and not the list",
    getShipCount: "getShipCount gives the number of ships, not the array's length",
    getShip:
      "getShip gives the ship that was added at that index, or null for any index that holds none",
    containsShip: "containsShip gives the first ship whose hasPoint(x, y) holds, or null",
    getShipNumber:
      "getShipNumber gives the index of the first ship with an equal name and length, or -1",
    allShipsSunk: "allShipsSunk is true when every ship's isSunk() is, and so for an empty list",
    print:
      "print shows each ship's index, from 0, and its toString(), in any format, and no empty places",
  }),
);

function explain(line = ""): Reasoning {
  const [topic = ""] = splitWords(line);
  return { topic, rule: WORDS.get(topic) ?? "A new list is empty", details: [] };
}

export const LIVE = { session: shipListSession, follow: () => explain };
