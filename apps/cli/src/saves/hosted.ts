/** What a host needs to go on after it was stopped or killed. Each link has a file of its own. */
import { existsSync, readFileSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { parseRecord, stringifyRecord, type GameRecord } from "@games/core";
import { reasonOf } from "@games/core/text";
import * as v from "valibot";
import { listFolder } from "../io/folders.js";
import { dataFolder } from "./folders.js";
import { tryReadRecord } from "./read.js";
import { seal, unseal } from "./seal.js";
import { writeAtomically } from "./write.js";

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const SETTINGS = v.object({
  secret: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)),
  port: v.pipe(COUNT, v.maxValue(65_535)),
  lan: v.boolean(),
  publicUrl: v.optional(v.pipe(v.string(), v.url())),
  /** The host's seat in the first game. */
  firstSeat: v.picklist([1, 2]),
  // The table's `usesFreshSeeds`. It is false where the host named a seed, to get the same game
  // again.
  hidesChance: v.boolean(),
  history: v.object({
    rematches: COUNT,
    score: v.strictTuple([COUNT, COUNT, COUNT]),
    undos: v.optional(COUNT),
  }),
  choices: v.record(v.string(), v.union([v.string(), v.literal(true)])),
  /** The game's entry among the saved games. */
  file: v.optional(v.string()),
});

const STORED = v.union([
  v.object({ ...SETTINGS.entries, format: v.literal(2), sealed: v.string() }),
  // Format 1 has no `format` field. `saved` is the game at its start, and `file` has the later
  // moves.
  v.object({ ...SETTINGS.entries, format: v.optional(v.undefined()), saved: v.string() }),
]);
type Stored = v.InferOutput<typeof STORED>;

export interface Hosted extends v.InferOutput<typeof SETTINGS> {
  readonly record: GameRecord;
}

/** It holds the link's secret, so nobody else on the machine may read it. */
const OWNER_ONLY = 0o600;
/**
 * The name of a table's file. The latest table on a port is `PORT.json`, and older ones add a
 * suffix.
 */
const NAME = /^\d+(-[\da-f]+)?\.json$/;

const hostedFolder = (): string => path.join(dataFolder(), "hosted");
const latestOn = (port: number): string => path.join(hostedFolder(), `${port}.json`);

/** The last written first. */
function listHosted(): string[] {
  const names = listFolder(hostedFolder()).filter((name) => NAME.test(name));
  const files = names.map((name) => path.join(hostedFolder(), name));
  return files.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
}

const readStored = (file: string): Stored =>
  v.parse(STORED, JSON.parse(readFileSync(file, "utf8")));

/** Undefined for a file that is damaged. Resuming it tells why. */
function tryReadStored(file: string): Stored | undefined {
  try {
    return readStored(file);
  } catch {
    return undefined;
  }
}

function recordIn(stored: Stored): Pick<Hosted, "record" | "file"> {
  const { file, secret } = stored;
  const entry = file === undefined ? undefined : tryReadRecord(file);
  const kept = parseRecord("sealed" in stored ? unseal(stored.sealed, secret) : stored.saved);
  // The entry may be gone, or may hold another game by now.
  if (entry?.seed !== kept.seed) return { record: kept, file: undefined };
  return { record: "sealed" in stored ? kept : entry, file };
}

function readHosted(file: string): Hosted {
  try {
    const stored = readStored(file);
    return { ...v.parse(SETTINGS, stored), ...recordIn(stored) };
  } catch (error) {
    throw new Error(`${file} is damaged: ${reasonOf(error)}`, { cause: error });
  }
}

/**
 * Call this before a table is first saved. It renames files so that this table has exactly one,
 * `PORT.json`, and so that no other table's file is overwritten.
 */
export function claimPort(port: number, secret: string): void {
  const latest = latestOn(port);
  const former = tryReadStored(latest);
  if (former && former.secret !== secret) {
    renameSync(latest, path.join(hostedFolder(), `${port}-${Date.now().toString(16)}.json`));
  }
  const own = listHosted().find((file) => tryReadStored(file)?.secret === secret);
  if (own !== undefined) renameSync(own, latest);
}

export function saveHosted({ record, ...settings }: Hosted): void {
  const stored = { format: 2, ...settings, sealed: seal(stringifyRecord(record), settings.secret) };
  writeAtomically(latestOn(settings.port), `${JSON.stringify(stored)}\n`, OWNER_ONLY);
}

/** The game that was hosted last, on this port if there was one. */
export function findHosted(port: number | undefined): Hosted {
  const isOnPort = port !== undefined && existsSync(latestOn(port));
  const latest = isOnPort ? latestOn(port) : listHosted()[0];
  if (latest !== undefined) return readHosted(latest);
  throw new Error('no game has been hosted; start one with "games host <game>"');
}

/** The file of the table whose present game is this saved one. */
function tableOf(savedGame: string): string | undefined {
  const realPathOf = (file: string | undefined): string | undefined =>
    file !== undefined && existsSync(file) ? realpathSync(file) : undefined;
  const wanted = realPathOf(savedGame);
  return wanted && listHosted().find((file) => realPathOf(tryReadStored(file)?.file) === wanted);
}

/** How a saved game is hosted. Undefined if it is not, or if it is over. */
export function hostedAs(savedGame: string): Hosted | undefined {
  const table = tableOf(savedGame);
  const hosted = table === undefined ? undefined : readHosted(table);
  return hosted?.file === undefined || hosted.record.ending ? undefined : hosted;
}

/** Call this before a saved game is deleted, or resuming its table would bring it back. */
export function forgetHosted(savedGame: string): void {
  const table = tableOf(savedGame);
  if (table !== undefined) rmSync(table);
}
