/** Names that a release had. They keep working, and new code uses the better ones. */
import type { ChosenOptions } from "./options.js";
import type { MoveContext } from "./opponents/opponent.js";
import { stringifyRecord, type GameRecord } from "./record.js";

/**
 * A record as JSON text.
 * @deprecated Use {@link stringifyRecord}.
 */
export function makeRecord(record: GameRecord): string {
  return stringifyRecord(record);
}

/**
 * What an opponent is given beside the position.
 * @deprecated Use {@link MoveContext}.
 */
export type Turn = MoveContext;

/**
 * What was chosen for each option.
 * @deprecated Use {@link ChosenOptions}.
 */
export type Choices = ChosenOptions;
