import { distance } from "fastest-levenshtein";
import { appearance, describeCharacter, printable, quote } from "./characters.js";

const LONGEST_COMPARED = 64;
const MOST_EDITS = 2;
/** For a word shorter than this, a suggestion may differ by only one edit. */
const SHORT_WORD = 4;
/**
 * If one word starts with the other, and the shorter has this many letters or more, they count as
 * near. So "conn" suggests "connect-four".
 */
const SHORTEST_STEM = 3;

/**
 * If a word only looks like one of the candidates, says how it differs: "the е in Rеport is
 * Cyrillic".
 */
export function lookAlikeHint(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_COMPARED) return undefined;
  const looks = appearance(word);
  for (const candidate of candidates) {
    if (candidate === word || candidate.length > LONGEST_COMPARED) continue;
    if (appearance(candidate) === looks) return describeImitation(word, candidate);
  }
  return undefined;
}

function describeImitation(word: string, original: string): string {
  if (word.normalize() === original.normalize()) {
    return `its accents are encoded differently from those of ${quote(original)}`;
  }
  const originals = Array.from(original);
  const odd = Array.from(word).find((character, index) => character !== originals[index]);
  if (odd === undefined || appearance(odd) === "") {
    return `it differs from ${quote(original)} by an invisible character`;
  }
  return `the ${odd} in ${printable(word)} is ${describeCharacter(odd)}`;
}

function nearest(word: string, candidates: readonly string[]): string | undefined {
  const typed = appearance(word).toLowerCase();
  let best: string | undefined;
  let bestCost = 1 + (typed.length < SHORT_WORD ? 1 : MOST_EDITS);
  for (const candidate of candidates) {
    if (candidate.length > LONGEST_COMPARED) continue;
    const known = appearance(candidate).toLowerCase();
    const sharesStem = typed.startsWith(known) || known.startsWith(typed);
    const edits = distance(typed, known);
    const shorter = Math.min(typed.length, known.length);
    const cost = sharesStem && shorter >= SHORTEST_STEM ? Math.min(edits, MOST_EDITS) : edits;
    if (cost >= bestCost || cost >= shorter) continue;
    best = candidate;
    bestCost = cost;
  }
  return best;
}

/** A hint for a word that is none of the candidates, such as "did you mean Trap?". */
export function suggest(word: string, candidates: readonly string[]): string | undefined {
  if (word.length > LONGEST_COMPARED) return undefined;
  const imitation = lookAlikeHint(word, candidates);
  if (imitation !== undefined) return imitation;
  const likely = nearest(word, candidates);
  return likely === undefined ? undefined : `did you mean ${printable(likely)}?`;
}
