/** Cuts a script down to what its last line needs. */
import { itemAt } from "@games/core";
import { readLine, withoutOrphans } from "../../grammar/forms.js";
import type { Grammar } from "../../grammar/grammar.js";
import { shrink } from "../../marking/shrink.js";
import { linesIn, type Trace } from "./search/trace.js";

const MOST_ATTEMPTS = 30;

/**
 * The lines that share a name with the last one, directly or through other lines, and those without
 * names.
 */
function linesNeeded(grammar: Grammar, commands: readonly string[]): string[] {
  const namesIn = commands.map((line) =>
    (readLine(grammar, line)?.args ?? [])
      .filter(({ slot }) => slot.use !== undefined)
      .map(({ word }) => word),
  );
  const needed = new Set(namesIn.at(-1));
  const isKept = namesIn.map((names) => names.length === 0);
  for (let at = commands.length - 1; at >= 0; at--) {
    const names = itemAt(namesIn, at);
    if (!names.some((name) => needed.has(name))) continue;
    isKept[at] = true;
    for (const name of names) needed.add(name);
  }
  return commands.filter((_, at) => isKept[at]);
}

/** `attempt` gives the trace of a shorter script, if that still does what the first one did. */
export async function shorten(
  grammar: Grammar,
  first: Trace,
  attempt: (commands: readonly string[]) => Promise<Trace | undefined>,
): Promise<Trace> {
  const commands = linesIn(first.steps);
  const last = commands.slice(-1);
  let attempts = 0;
  const { failure } = await shrink<Trace>(
    { lines: commands.slice(0, -1), failure: first },
    linesNeeded(grammar, commands).slice(0, -1),
    {
      width: 1,
      makeValid(lines) {
        const valid = withoutOrphans(grammar, [...lines, ...last]);
        const keepsLast = valid.length > withoutOrphans(grammar, lines).length;
        return keepsLast ? valid.slice(0, -1) : undefined;
      },
      attempt: (lines) => attempt([...lines, ...last]),
      isFailure(trace): trace is Trace {
        attempts++;
        return trace !== undefined;
      },
      isOutOfTime: () => attempts >= MOST_ATTEMPTS,
    },
  );
  return failure;
}
