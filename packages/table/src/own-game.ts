/**
 * A game that somebody else wrote. Its module can export anything, so it is checked as it is
 * loaded.
 */
import type { AnyDefinition } from "@games/core";
import { checkGestures, checkView } from "@games/core/internal";
import { GAME_IDS } from "./catalog.js";

/** The `typeof` of each field that a module's definition must have. */
const REQUIRED_FIELDS = {
  id: "string",
  title: "string",
  rules: "string",
  create: "function",
  levels: "object",
  notation: "object",
  view: "function",
};

const KEBAB_CASE = /^[a-z\d][a-z\d-]*$/;

/**
 * Checks that a module's default export is a game definition. The definition that it returns also
 * checks every view and gesture that it makes.
 */
export function checkDefinition(exported: Record<string, unknown> | undefined): AnyDefinition {
  for (const [field, type] of Object.entries(REQUIRED_FIELDS)) {
    if (typeof exported?.[field] !== type) {
      throw new Error(`its default export must be a game definition, with the ${type} "${field}"`);
    }
  }
  const definition = exported as unknown as AnyDefinition;
  // The id becomes part of file names, and is what tells saved games apart.
  if (!KEBAB_CASE.test(definition.id) || GAME_IDS.includes(definition.id)) {
    throw new Error("its id must be in kebab case, and not that of a built-in game");
  }
  // A spread would lose the methods of a definition that is an instance of a class.
  const checked = Object.create(definition) as AnyDefinition;
  const view: AnyDefinition["view"] = (game, viewer) => checkView(definition.view(game, viewer));
  const gestures: AnyDefinition["gestures"] = (game) =>
    checkGestures(definition.gestures?.(game) ?? []);
  return Object.defineProperties(checked, { view: { value: view }, gestures: { value: gestures } });
}
