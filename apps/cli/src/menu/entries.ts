import type { AnyDefinition, GameRecord } from "@games/core";
import { Form } from "@games/table";
import { checkPlayer, describeSavedGame, nameOf, programOf } from "@games/table/internal";
import { loadAllGames } from "../catalog.js";
import { freshSeed } from "../io/seed.js";
import type { HostingPlan } from "../play/hosting.js";
import { prepareNew, prepareSaved, type PreparedGame } from "../play/prepare.js";
import { listSaves } from "../saves/folders.js";
import { hostedAs } from "../saves/hosted.js";
import { openSave } from "../saves/open.js";
import { tryReadRecord } from "../saves/read.js";

/** Replays a saved game. It rejects with the cause if the file is damaged. */
type OpenSaved = () => Promise<PreparedGame | HostingPlan>;

/** An entry of the line-by-line menu: a game to go on with, one to set up, or practice. */
export interface Entry {
  readonly label: string;
  readonly help: string;
  readonly next: OpenSaved | Form | "practice";
}

/**
 * The most unfinished games to list first. Others come after the new games, so those stay visible.
 */
const UNFINISHED_AT_THE_TOP = 3;

function needsNoFlags(definition: AnyDefinition, player: string): boolean {
  try {
    return programOf(checkPlayer(definition, player)) === undefined;
  } catch {
    return false;
  }
}

/**
 * Reads a save that the menu can resume. A game that needs a module or a program cannot be resumed
 * here, because only `games resume` has the flags for those.
 */
function readResumable(
  file: string,
  definitions: readonly AnyDefinition[],
): { record: GameRecord; definition: AnyDefinition } | undefined {
  const record = tryReadRecord(file);
  const definition = definitions.find(({ id }) => id === record?.game);
  if (!record || !definition) return undefined;
  const canResume = record.players.every((player) => needsNoFlags(definition, player));
  return canResume ? { record, definition } : undefined;
}

export function lastUnfinished(definitions: readonly AnyDefinition[]): string | undefined {
  return listSaves("unfinished").find((file) => readResumable(file, definitions) !== undefined);
}

/** "move 7", "You won" or "hosted". */
export function stateOf(
  file: string,
  record: GameRecord,
  definition: AnyDefinition | undefined,
): string {
  try {
    return !record.ending && hostedAs(file) ? "hosted" : describeSavedGame(record, definition);
  } catch {
    return "damaged";
  }
}

/** Prepares a saved game to be continued. A game that was hosted is hosted again. */
export async function prepareToContinue(file: string): Promise<PreparedGame | HostingPlan> {
  const hosted = hostedAs(file);
  if (!hosted) return prepareSaved(await openSave(file), {});
  const { planResumed } = await import("../play/hosting.js");
  return planResumed(hosted);
}

function entriesFor(file: string, definitions: readonly AnyDefinition[]): Entry[] {
  const resumable = readResumable(file, definitions);
  if (!resumable) return [];
  const { record, definition } = resumable;
  return [
    {
      label: `Continue ${definition.title}, ${stateOf(file, record, definition)}`,
      help: `${nameOf(record, 1)} against ${nameOf(record, 2)}.`,
      next: () => prepareToContinue(file),
    },
  ];
}

export async function listEntries(): Promise<Entry[]> {
  const definitions = await loadAllGames();
  const saved = listSaves("unfinished").flatMap((file) => entriesFor(file, definitions));
  const games = definitions.map((definition) => ({
    label: definition.title,
    help: definition.rules,
    next: new Form(definition),
  }));
  return [
    ...saved.slice(0, UNFINISHED_AT_THE_TOP),
    ...games,
    ...saved.slice(UNFINISHED_AT_THE_TOP),
    { label: "Practice", help: "Puzzles made from your own mistakes.", next: "practice" },
  ];
}

/** Throws if the answers make no game. */
export function startFrom(form: Form): PreparedGame {
  const { definition } = form;
  const seed = freshSeed();
  return prepareNew(definition.id, definition, form.setUp(seed), seed);
}
