/** A monster's face, which is drawn from its name. */
import { itemAt } from "@games/core";
import type { JSX } from "preact";

const BODIES = [
  "M18 58C18 32 32 22 50 22s32 10 32 36c0 20-12 30-32 30S18 78 18 58z",
  "M20 88V52c0-20 12-30 30-30s30 10 30 30v36l-10-8-10 8-10-8-10 8-10-8z",
  "M14 44c0-14 14-20 36-20s36 6 36 20L74 82c-8 8-40 8-48 0z",
];
const HORNS = [
  "M26 34L20 8l20 18zM74 34l6-26-20 18z",
  "M34 26l4-16 8 12 4-16 4 16 8-12 4 16z",
  "M24 46L2 30l24 2zM76 46l22-16-24 2z",
];

/** Any primes would do, but other ones would give every monster another face. */
const HASH = { start: 7, factor: 31, modulus: 9973 };
/** One monster in this many has a single eye. */
const ONE_EYED_SHARE = 4;
const HUES = 360;

function hashOf(name: string): number {
  let hash = HASH.start;
  for (const letter of name) hash = (HASH.factor * hash + letter.charCodeAt(0)) % HASH.modulus;
  return hash;
}

export function Face({ name }: { name: string }): JSX.Element {
  const hash = hashOf(name);
  const eyes = hash % ONE_EYED_SHARE === 0 ? [50] : [38, 62];
  // Dividing first keeps the horns from always going with the same body.
  const horns = itemAt(HORNS, Math.floor(hash / ONE_EYED_SHARE) % HORNS.length);
  const body = itemAt(BODIES, hash % BODIES.length);
  return (
    <svg class="face" viewBox="0 0 100 92" aria-hidden="true" style={{ "--hue": hash % HUES }}>
      <path class="horns" d={horns} />
      <path class="body" d={body} />
      {eyes.map((x) => (
        <g key={x}>
          <circle cx={x} cy="48" r="9" fill="#fff" />
          <circle cx={x} cy="50" r="4" fill="#1c2030" />
        </g>
      ))}
      <path d="M34 65q16 16 32 0z" fill="#1c2030" />
      <path d="M39 65l3 6 3-6zM55 65l3 6 3-6z" fill="#fff" />
    </svg>
  );
}
