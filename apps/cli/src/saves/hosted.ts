/** What a host needs to go on after it was stopped or killed. There is one file for each port. */
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { reasonOf } from "@games/core/text";
import * as v from "valibot";
import { listFolder } from "../io/folders.js";
import { dataFolder } from "./folders.js";
import { writeAtomically } from "./write.js";

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const HOSTED = v.object({
  secret: v.pipe(v.string(), v.regex(/^[\da-f]{32}$/)),
  port: v.pipe(COUNT, v.maxValue(65_535)),
  lan: v.boolean(),
  publicUrl: v.optional(v.pipe(v.string(), v.url())),
  /** The host's seat in the first game. */
  firstSeat: v.picklist([1, 2]),
  hidesChance: v.boolean(),
  history: v.object({ rematches: COUNT, score: v.strictTuple([COUNT, COUNT, COUNT]) }),
  choices: v.record(v.string(), v.union([v.string(), v.literal(true)])),
  /** The game's own file, which it has from its first move on. */
  file: v.optional(v.string()),
  /** A copy of the game's record, for when that file is missing. */
  saved: v.string(),
});
export type Hosted = v.InferOutput<typeof HOSTED>;

/** It holds the link's secret, so nobody else on the machine may read it. */
const OWNER_ONLY = 0o600;

const hostedFolder = (): string => path.join(dataFolder(), "hosted");

export function saveHosted(hosted: Hosted): void {
  const file = path.join(hostedFolder(), `${hosted.port}.json`);
  writeAtomically(file, `${JSON.stringify(hosted)}\n`, OWNER_ONLY);
}

/** The game that was hosted last, on this port if there was one. */
export function findHosted(port: number | undefined): Hosted {
  const folder = hostedFolder();
  const names = listFolder(folder).filter((name) => /^\d+\.json$/.test(name));
  const candidates = names.includes(`${port}.json`) ? [`${port}.json`] : names;
  const files = candidates.map((name) => path.join(folder, name));
  const [latest] = files.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  if (latest === undefined) {
    throw new Error('no game has been hosted; start one with "games host <game>"');
  }
  try {
    return v.parse(HOSTED, JSON.parse(readFileSync(latest, "utf8")));
  } catch (error) {
    throw new Error(`${latest} is damaged: ${reasonOf(error)}`, { cause: error });
  }
}
