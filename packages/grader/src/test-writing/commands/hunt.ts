import { withoutOrphans } from "../../grammar/forms.js";
import type { Program } from "../../languages/language.js";
import { wrongLine } from "../strength.js";
import type { WhiteBox } from "../white-box.js";
import { Fairness, witnessOf } from "./fairness.js";
import type { Pool } from "./search/search.js";
import { linesIn, stepsUpTo, type Trace } from "./search/trace.js";
import { Tracer } from "./search/tracer.js";
import { shorten } from "./shorten.js";

/**
 * How many times one script is tried. If a copy first goes wrong on an unfair line, that line is
 * dropped and the script is tried again.
 */
const TRIES_IN_A_SCRIPT = 4;
const MOST_FAILED_TRIES = 30;

/**
 * Looks through all the scripts that the search found for one on which a changed copy goes wrong,
 * and cuts it down to a short, fair test.
 */
export async function huntIn(
  box: WhiteBox,
  { tracer, fairness, pool }: { tracer: Tracer; fairness: Fairness; pool: Pool },
  copy: Program,
): Promise<Trace | undefined> {
  const { answers, grammar } = tracer;
  async function attempt(commands: readonly string[]): Promise<Trace | undefined> {
    const { trace } = await tracer.read(commands);
    const isCaught = trace && (await wrongLine(box, copy, trace)) !== undefined;
    return isCaught ? fairness.check(commands) : undefined;
  }
  let failedTries = 0;
  for (const whole of pool.all) {
    let trace: Trace | undefined = whole;
    for (let tries = 0; trace && tries < TRIES_IN_A_SCRIPT; tries++) {
      const line = await wrongLine(box, copy, trace);
      if (line === undefined) break;
      const count = stepsUpTo(trace, line);
      const found = await attempt(withoutOrphans(grammar, witnessOf(trace, count, answers)));
      // If the copy hangs or ends badly, do not shorten the script. Each attempt could take the
      // whole time limit.
      if (found) return line === Infinity ? found : shorten(grammar, found, attempt);
      if (++failedTries >= MOST_FAILED_TRIES) return undefined;
      ({ trace } = await tracer.read(linesIn(trace.steps).toSpliced(count - 1, 1)));
    }
  }
  return undefined;
}
