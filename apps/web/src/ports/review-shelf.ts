/** The latest reviews, in the browser's storage. */
import type { Shelf } from "@games/table";
import { OWN_GAME } from "./site-games.js";
import { readObject, writeText } from "./storage.js";

const KEY = "reviews";
/** A browser gives a site about five million characters, and the saved games need them more. */
const MOST_CHARACTERS = 600_000;

/** Each review by its key, the latest last. */
function readAll(): [string, string][] {
  return Object.entries(readObject(KEY)).map(([key, text]) => [key, String(text)]);
}

/**
 * A user's own game may change its rules or levels. Its script then gets a new name, so the key
 * includes that name.
 */
const ownKey = (key: string): string => (OWN_GAME ? `${OWN_GAME.script} ${key}` : key);

export const reviewShelf: Shelf = {
  read: (key) => new Map(readAll()).get(ownKey(key)),
  write(givenKey, text) {
    const key = ownKey(givenKey);
    const kept: [string, string][] = [...readAll().filter(([other]) => other !== key), [key, text]];
    while (JSON.stringify(kept).length > MOST_CHARACTERS) kept.shift();
    writeText(KEY, JSON.stringify(Object.fromEntries(kept)));
  },
};
