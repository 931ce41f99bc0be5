/** Reads a record's options, which may come from an edited file. */
import { SetUpError, type GameOptions } from "@games/core";
import * as v from "valibot";
import type { BattleshipOptions } from "./game.js";

const SAVED_OPTIONS = v.object({
  rules: v.object({
    width: v.number(),
    height: v.number(),
    fleet: v.array(v.object({ name: v.string(), length: v.number() })),
    noTouch: v.boolean(),
    shootAgain: v.boolean(),
    salvo: v.boolean(),
    namedHits: v.boolean(),
  }),
  names: v.strictTuple([v.array(v.string()), v.array(v.string())]),
});

export function readOptions(options: GameOptions): Required<BattleshipOptions> {
  const result = v.safeParse(SAVED_OPTIONS, options, { abortEarly: true });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]) ?? "";
  throw new SetUpError("bad-option", `"${path}" is missing or has the wrong type`);
}
