import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { Match, parseRecord } from "@games/core";
import { loadBuiltInGame } from "@games/table";
import sirv from "sirv";
import { afterAll, beforeAll } from "vitest";

export * from "../../../tools/src/release/chromium.test-support.js";
export * from "../../../tools/src/release/site.test-support.js";

export const TWO_PEOPLE = { Opponent: "another person", "Your name": "Ann", "Their name": "Bob" };

/** The built site, as any server of static files has it. */
export async function serveFiles() {
  const server = createServer(sirv(fileURLToPath(new URL("../dist", import.meta.url))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { link: `http://127.0.0.1:${server.address().port}/`, stop };
}

/** The same for all of a file's tests. */
export function sharedSite() {
  const site = {};
  beforeAll(async () => void Object.assign(site, await serveFiles()));
  afterAll(() => site.stop());
  return site;
}

/** The game that the page's address names, as the browser has stored it. */
export async function savedMatch(page) {
  const saved = await page.evaluate(
    `localStorage.getItem("games saved " + location.hash.split("/")[2])`,
  );
  const record = parseRecord(JSON.parse(saved).file);
  return Match.resume(await loadBuiltInGame(record.game), record);
}

export const savedMoves = async (page) => (await savedMatch(page)).record.moves;
