/**
 * What the full screen remembers from one run to the next. Nothing important is lost without it.
 */
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Answers } from "@games/table";
import { dataFolder } from "./folders.js";
import { writeAtomically } from "./write.js";

export interface Settings {
  animation: boolean;
  ascii: boolean;
  name: string;
  /** The id of the game that was set up last. */
  lastGame: string;
  /** By a game's id. */
  readonly answers: Partial<Record<string, Answers>>;
}

const settingsFile = (): string => path.join(dataFolder(), "settings.json");

const fieldsOf = (value: unknown): Record<string, unknown> =>
  typeof value === "object" ? { ...value } : {};

/** Only the fields that hold a string. */
function textsOf(value: unknown): Answers {
  const texts = Object.entries(fieldsOf(value)).filter(
    (field): field is [string, string] => typeof field[1] === "string",
  );
  return Object.fromEntries(texts);
}

function readJson(): unknown {
  try {
    return JSON.parse(readFileSync(settingsFile(), "utf8").trimStart());
  } catch {
    return {};
  }
}

/** Whatever is missing or damaged has its usual value. */
export function loadSettings(): Settings {
  const saved = fieldsOf(readJson());
  const { name = "", lastGame = "" } = textsOf(saved);
  const answers = Object.entries(fieldsOf(saved.answers)).map(
    ([game, each]) => [game, textsOf(each)] as const,
  );
  return {
    animation: saved.animation !== false,
    ascii: saved.ascii === true,
    name,
    lastGame,
    answers: Object.fromEntries(answers),
  };
}

/** False if the data folder cannot be written. */
export function saveSettings(settings: Settings): boolean {
  try {
    writeAtomically(settingsFile(), `${JSON.stringify(settings, undefined, 2)}\n`);
    return true;
  } catch {
    return false;
  }
}
