/** Which places share their names, and whether each place creates a name or uses one. */
import type { Use } from "../../grammar/grammar.js";
import { valuesOf, type ReadInput, type Value } from "../../shapes/read-input.js";
import { Probes, type Sighting } from "./probes.js";

export const sightingsOf = (examples: readonly ReadInput[], kind: string): Sighting[] =>
  examples.flatMap((example) => valuesOf(example, kind).map((value) => ({ ...value, example })));

const earlierThan = ({ example, from }: Sighting, kind: string): Value[] =>
  valuesOf(example, kind).filter(({ to }) => to <= from);

/**
 * Finds the kinds that use the same names. Maps each kind to the earlier kind whose names it uses,
 * or else to itself.
 */
export async function findSharedKinds(
  kinds: readonly string[],
  examples: readonly ReadInput[],
  probes: Probes,
): Promise<Map<string, string>> {
  const shared = new Map<string, string>();
  for (const kind of kinds) {
    const sightings = sightingsOf(examples, kind);
    const texts = new Set(sightings.map(({ text }) => text));
    const earlier = [...shared.keys()];
    let source = earlier.find((other) =>
      sightingsOf(examples, other).some(({ text }) => texts.has(text)),
    );
    for (const other of source === undefined ? earlier : []) {
      const isLookedUp =
        !(await probes.looksInto(sightings)) &&
        (await probes.reactsTo(sightings, (sighting) => earlierThan(sighting, other)[0]?.text));
      if (isLookedUp) source ??= other;
    }
    shared.set(kind, shared.get(source ?? "") ?? kind);
  }
  return shared;
}

/**
 * Decides whether a place creates names or refers to them. `family` is all the kinds that share its
 * names, and `kind` is its own kind before they were merged.
 */
export function useOf(
  kind: string,
  family: readonly string[],
  examples: readonly ReadInput[],
  isData: boolean,
): Use | undefined {
  const areOld = sightingsOf(examples, kind).map((sighting) =>
    family.some((other) => earlierThan(sighting, other).some(({ text }) => text === sighting.text)),
  );
  if (areOld.every(Boolean)) return "old|new";
  if (areOld.some(Boolean)) return undefined;
  // Statements nearly always promise that the data before the commands has no name twice.
  return isData && family.length > 1 ? "new" : "new|old";
}

/** The earlier text that all the values of a kind are pieces of, if there is one. */
export function wholeOf(
  kind: string,
  texts: readonly string[],
  examples: readonly ReadInput[],
): string | undefined {
  const sightings = sightingsOf(examples, kind);
  const isPartOf =
    (other: string) =>
    (sighting: Sighting): boolean =>
      earlierThan(sighting, other).some(
        ({ text }) => text.length > sighting.text.length && text.includes(sighting.text),
      );
  return texts.find(
    (other) => other !== kind && 2 * sightings.filter(isPartOf(other)).length > sightings.length,
  );
}
