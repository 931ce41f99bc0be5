/** The script on the judge's page, which is kept for the next visit. */
import { decodeText } from "@games/core/text";
import { readText, writeText } from "../ports/storage.js";
import { LARGEST_SCRIPT, type Exercise } from "../replay/replay.js";

/**
 * A file is replayed from its own bytes, so that its line ends and its encoding count as the judge
 * counts them.
 */
export interface Script {
  readonly bytes: Uint8Array;
  /** Absent for a file. */
  readonly typed?: string;
  /** The code page that was chosen for this file, and for no other. */
  readonly encoding?: string | undefined;
}

export const typedScript = (typed: string): Script => ({
  bytes: new TextEncoder().encode(typed),
  typed,
});

export async function fileScript(file: File): Promise<Script> {
  // One byte past the limit is enough to be refused.
  return { bytes: new Uint8Array(await file.slice(0, LARGEST_SCRIPT + 1).arrayBuffer()) };
}

/** Undefined for a file that cannot be read. The replay's remarks then say why. */
export function textOf({ bytes, typed, encoding }: Script): string | undefined {
  if (typed !== undefined) return typed;
  return bytes.length > LARGEST_SCRIPT ? undefined : decodeText(bytes, encoding);
}

const keyOf = ({ id }: Exercise): string => `script ${id}`;

/** The last one for this exercise, or else its example. */
export const keptScript = (exercise: Exercise): Script =>
  typedScript(readText(keyOf(exercise)) ?? exercise.example);

export function keepScript(exercise: Exercise, script: Script): void {
  const text = textOf(script);
  // A larger one is not replayed, and would take the room of the saved games.
  if (text !== undefined && script.bytes.length <= LARGEST_SCRIPT) writeText(keyOf(exercise), text);
}
