/** From a player's choices to a record's options. */
import { SetUpError, type ChosenOptions, type GameOptions, type Random } from "@games/core";
import { quote } from "@games/core/text";
import { checkRules } from "./check-rules.js";
import { Descriptions, typeOfLength } from "./descriptions.js";
import { PRESETS } from "./presets.js";
import type { Rules, ShipType } from "./rules.js";

function wholeNumber(what: string, text: string): number {
  if (!/^\s*\d+\s*$/.test(text)) {
    throw new SetUpError("bad-option", `${what} must be a whole number, not ${quote(text)}`);
  }
  return Number(text);
}

/** `3`, or with a name for the type, `Raft:3`. */
function parseShipType(text: string): ShipType {
  const colon = text.lastIndexOf(":");
  const length = wholeNumber("a ship's length", text.slice(colon + 1));
  return colon === -1 ? typeOfLength(length) : { name: text.slice(0, colon).trim(), length };
}

function parseFleet(text: string): ShipType[] {
  return text.split(",").map(parseShipType);
}

function presetCalled(name: string, random: Random): Rules {
  const makeRules = PRESETS.get(name);
  if (!makeRules) {
    const known = [...PRESETS.keys()].join(", ");
    throw new SetUpError("bad-option", `unknown rules ${quote(name)}; choose from ${known}`);
  }
  return makeRules(random);
}

/** For an option that is left out, the rule set's value holds. */
export function setUp(choices: ChosenOptions, random: Random): GameOptions {
  function textOf(option: string): string | undefined {
    const value = choices[option];
    // A caller in JavaScript may write `salvo: false`, which must not turn salvo on.
    return (value as unknown) === false ? undefined : value?.toString();
  }
  const isOn = (option: string): boolean => textOf(option) !== undefined;

  const preset = presetCalled(textOf("rules") ?? "classic", random);
  const width = textOf("width");
  const height = textOf("height");
  const fleet = textOf("fleet");
  const rules = {
    width: width === undefined ? preset.width : wholeNumber("the width", width),
    height: height === undefined ? preset.height : wholeNumber("the height", height),
    fleet: (fleet === undefined ? preset.fleet : parseFleet(fleet)).map((type) => ({ ...type })),
    noTouch: preset.noTouch || isOn("no-touch"),
    shootAgain: preset.shootAgain || isOn("shoot-again"),
    salvo: preset.salvo || isOn("salvo"),
    namedHits: preset.namedHits || isOn("named-hits"),
  };
  checkRules(rules);

  const descriptions = new Descriptions(random);
  const namesFrom = (option: string): string[] =>
    descriptions.nameFleet(rules.fleet, textOf(option)?.split(","));
  return { rules, names: [namesFrom("names"), namesFrom("names2")] };
}
