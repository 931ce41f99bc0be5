/**
 * Finds solutions whose output could depend on the JVM that runs them, because they use hash sets
 * or hash maps with objects as keys.
 */
import type { JavaSource } from "./scan.js";

const HASHED = /\bHash(Set|Map|table)\b|\btoMap\b/;
const OBJECT_KEYS =
  /(Set|Map|Hashtable)\s*<(?!\s*(>|(String|Integer|Long|Character|Double)\s*[,>]))/;
/**
 * Collections that may be a risk too: either the type of their keys is not written, or (as with
 * `Set.of`) their order changes in each process.
 */
const UNKNOWN_KEYS = /\b(toSet|groupingBy|Hash(Set|Map|table))\s*\(|\b(Set|Map)\.(of|copyOf)/;

/**
 * Whether the order of a set or a map could differ between a warm JVM and a fresh one. An object
 * without its own `hashCode` gets a different hash in each, and so a different place in the set.
 */
export function mayOrderByIdentity(sources: readonly JavaSource[]): boolean {
  const text = sources.map((source) => source.text).join("\n");
  return UNKNOWN_KEYS.test(text) || (HASHED.test(text) && OBJECT_KEYS.test(text));
}
