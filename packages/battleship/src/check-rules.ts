import { SetUpError } from "@games/core";
import { checkName } from "./descriptions.js";
import { LARGEST_SIDE, type Size } from "./geometry.js";
import { pack } from "./placing/packing.js";
import type { Rules } from "./rules.js";

export function checkSize({ width, height }: Size): void {
  for (const [name, side] of Object.entries({ width, height })) {
    if (!Number.isInteger(side) || side < 1 || side > LARGEST_SIDE) {
      throw new SetUpError(
        "bad-option",
        `the ${name} must be a whole number from 1 to ${LARGEST_SIDE}, not ${side}`,
      );
    }
  }
}

/** Throws, with the reason, for rules under which no game can be played. */
export function checkRules(rules: Rules): void {
  const { width, height, fleet, noTouch } = rules;
  const board = `a ${width} x ${height} board`;
  checkSize(rules);
  if (rules.salvo && rules.shootAgain) {
    throw new SetUpError("bad-option", "salvo and shoot again cannot be combined");
  }
  if (fleet.length === 0) throw new SetUpError("bad-option", "the fleet needs at least one ship");
  for (const { name, length } of fleet) {
    checkName(name);
    if (!Number.isInteger(length) || length < 1) {
      throw new SetUpError(
        "bad-option",
        `a ship's length must be a whole number from 1 up, not ${length}`,
      );
    }
    if (length > Math.max(width, height)) {
      throw new SetUpError("no-room", `a ship of ${length} is too long for ${board}`);
    }
  }
  const lengths = fleet.map(({ length }) => length);
  const area = lengths.reduce((sum, length) => sum + length);
  if (area > width * height) {
    throw new SetUpError(
      "no-room",
      `the fleet needs ${area} cells, and ${board} has ${width * height}`,
    );
  }
  const packed = pack(rules, lengths, []);
  const where = noTouch ? `on ${board} without touching` : `on ${board}`;
  if (packed === "impossible") {
    throw new SetUpError("no-room", `the fleet is too dense: it cannot fit ${where}`);
  }
  if (packed === "undecided") {
    throw new SetUpError(
      "no-room",
      `the fleet is too dense: a long search found no way to fit it ${where}`,
    );
  }
}
