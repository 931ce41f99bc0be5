import { error } from "../model/result.js";
import { shellCommand } from "./command.js";
import { java } from "./java/prepare.js";
import type { BuildContext, Language, Prepared, Submission } from "./language.js";
import { SCRIPT_LANGUAGES } from "./scripts.js";

/** The first that claims a submission builds it. */
const LANGUAGES: readonly Language[] = [shellCommand, java, ...SCRIPT_LANGUAGES];

export async function prepare(submission: Submission, context: BuildContext): Promise<Prepared> {
  const language = LANGUAGES.find((each) => each.claims(submission));
  if (language) return language.prepare(submission, context);
  const message =
    "there is no Java, Python or JavaScript source here; for another language, give its command with --cmd";
  return { verdict: "compile-error", findings: [error(message)] };
}
