/**
 * Explains what the sandbox refused. Without that, the program's failure is often hard to
 * understand.
 */
import { visible } from "@games/core/text";
import { warning, type Finding } from "../../model/result.js";
import type { Denial, Run } from "../launch.js";

const VERBS: Readonly<Record<Denial["access"], string>> = {
  read: "read",
  write: "change",
  connect: "connect to",
  bind: "listen on",
};
const TARGET_SHOWN = 200;

const RULE = "a solution may use only the files in its own folder, and no network";

/** As in `read "/home/ann/data.txt"`. */
export const describeDenial = ({ access, target }: Denial): string =>
  `${VERBS[access]} "${visible(target.slice(0, TARGET_SHOWN))}"`;

/** `subject` is what was running, such as "the build". None if nothing was refused. */
export function explainDenials({ denials }: Run, subject: string): Finding[] {
  if (denials.length === 0) return [];
  const refused = denials.map(describeDenial).join(" or ");
  const hint = denials.some(({ access }) => access === "read") ? " (--allow-read admits more)" : "";
  return [warning(`the sandbox did not let ${subject} ${refused}; ${RULE}${hint}`)];
}

/** C's tmpfile() and Python's multiprocessing use these, whatever folder a program is given. */
const SHARED_FILE = /^\/(tmp(\/tmpf\w{6})?|dev\/shm\/.+)$/;

/**
 * A message if the solution tried to write to a shared temporary folder, or else undefined. A right
 * program may do that too, so such a failure does not show that the student's work is wrong.
 */
export function whyNotInSandbox({ denials }: Run): string | undefined {
  if (!denials.some(({ access, target }) => access === "write" && SHARED_FILE.test(target))) {
    return undefined;
  }
  return "the solution needs a folder that all programs share, as tmpfile() and multiprocessing do, and the sandbox has none; read it, and mark it with --no-sandbox";
}

/**
 * A message about a denial that does not name the path. On a secret test, a program could put the
 * test's contents into the path to leak them.
 */
export const explainSomeDenial = (subject: string): string =>
  `the sandbox did not let ${subject} reach outside its folder; ${RULE}`;
