/** From a player's choices to a record's options. */
import type { ChosenOptions, GameOptions, Random } from "@games/core";
import { quote } from "@games/core/text";
import { checkRules } from "./check-rules.js";
import { Descriptions, typeOfLength } from "./descriptions.js";
import { PRESETS } from "./presets.js";
import type { ShipType } from "./rules.js";

function wholeNumber(what: string, text: string): number {
  if (!/^\s*\d+\s*$/.test(text))
    throw new RangeError(`${what} must be a whole number, not ${quote(text)}`);
  return Number(text);
}

function parseShipType(text: string): ShipType {
  const colon = text.lastIndexOf(":");
  const length = wholeNumber("a ship's length", text.slice(colon + 1));
  return colon === -1 ? typeOfLength(length) : { name: text.slice(0, colon).trim(), length };
}

export function setUp(choices: ChosenOptions, random: Random): GameOptions {
  const textOf = (name: string): string | undefined => choices[name]?.toString();
  const [presetName = "classic", width, height, fleet] = ["rules", "width", "height", "fleet"].map(
    textOf,
  );
  const preset = PRESETS.get(presetName)?.(random);
  if (!preset)
    throw new RangeError(
      `unknown rules ${quote(presetName)}; choose from ${[...PRESETS.keys()].join(", ")}`,
    );
  const rules = {
    width: width === undefined ? preset.width : wholeNumber("the width", width),
    height: height === undefined ? preset.height : wholeNumber("the height", height),
    fleet: (fleet?.split(",").map(parseShipType) ?? preset.fleet).map(({ name, length }) => ({
      name,
      length,
    })),
    noTouch: preset.noTouch || "no-touch" in choices,
    shootAgain: preset.shootAgain || "shoot-again" in choices,
    salvo: preset.salvo || "salvo" in choices,
    namedHits: preset.namedHits || "named-hits" in choices,
  };
  checkRules(rules);
  const descriptions = new Descriptions(random);
  return {
    rules,
    names: ["names", "names2"].map((option) =>
      descriptions.nameFleet(rules.fleet, textOf(option)?.split(",")),
    ),
  };
}
