/** Tells the solutions whose output could depend on which JVM they run in. */
import type { JavaSource } from "./scan.js";

const HASHED = /\bHash(Set|Map|table)\b|\btoMap\b/;
const OBJECT_KEYS =
  /(Set|Map|Hashtable)\s*<(?!\s*(>|(String|Integer|Long|Character|Double)\s*[,>]))/;
/** These name no type for their keys, or shuffle them in each process. */
const UNKNOWN_KEYS = /\b(toSet|groupingBy|Hash(Set|Map|table))\s*\(|\b(Set|Map)\.(of|copyOf)/;

/** An object with no `hashCode` of its own gets another in a warm JVM, and so another place in a set. */
export function mayOrderByIdentity(sources: readonly JavaSource[]): boolean {
  const text = sources.map((source) => source.text).join("\n");
  return UNKNOWN_KEYS.test(text) || (HASHED.test(text) && OBJECT_KEYS.test(text));
}
