/** The table of languages, and the choice of one for a submission. */
import type { Files } from "../files/files.js";
import { readFiles } from "../files/read.js";
import { roughText, whyUnread } from "../files/source-text.js";
import { fitOf, readsInput } from "../intake/fit.js";
import { isOwnFile } from "../intake/kinds.js";
import { error, warning } from "../model/result.js";
import { bestBy } from "../support/collections.js";
import { JudgeError } from "../support/errors.js";
import { listOf } from "../support/lines.js";
import { buildInScratch, prepareCommand } from "./command.js";
import { csharp } from "./csharp/csharp.js";
import { withGiven } from "./given.js";
import { java } from "./java/java.js";
import { javascript } from "./javascript.js";
import type { BuildContext, Language, Prepared } from "./language.js";
import { PLAIN_LANGUAGES } from "./plain-languages.js";
import { plainLanguage } from "./plain.js";
import { python } from "./python/python.js";

/** Of two that fit a problem equally well, the earlier is taken. */
export const LANGUAGES: readonly Language[] = [
  java,
  csharp,
  python,
  javascript,
  ...PLAIN_LANGUAGES.map(plainLanguage),
];

export const languageOf = (file: string): Language | undefined =>
  LANGUAGES.find((language) => language.claims(file));

export const isKnownLanguage = (file: string): boolean => languageOf(file) !== undefined;

const sourcesIn = (files: Files, language: Language): Files =>
  new Map([...files].filter(([name]) => isOwnFile(name) && language.claims(name)));

/**
 * Throws if the submission solves another course's version of this exercise. Such work may be
 * right, so it gets no mark instead of a zero.
 */
function refuseOtherEdition(sources: Files, { problem }: BuildContext): void {
  const edition = problem.otherEdition;
  if (!edition || ![...sources.keys()].some((name) => edition.file.test(name))) return;
  const isScript = [...sources.values()].some((bytes) => readsInput(roughText(bytes)));
  if (!isScript) throw new JudgeError(edition.message);
}

/**
 * Adds the problem's given files to a submission. A problem may have starter code for several
 * languages, so the sources of other languages are left out.
 */
function withGivenFor(language: Language, files: Files, { problem }: BuildContext): Files {
  const others = LANGUAGES.filter((other) => other !== language || other.addsGivenSources);
  const given = [...(problem.given ?? [])].filter(
    ([name]) => !others.some((other) => other.claims(name)),
  );
  return withGiven(files, new Map(given));
}

/**
 * A message about the first used source whose code cannot be decoded, if there is one. C and C++
 * headers are checked too: no language lists them as sources, but they can contain text.
 */
function firstUnread(
  built: Prepared,
  sources: Files,
  files: Files,
  { encoding }: BuildContext,
): string | undefined {
  const used = new Set(built.sources ?? sources.keys());
  return [...files]
    .filter(([file]) => used.has(file) || /\.(h|hpp)$/i.test(file))
    .map(([file, bytes]) => whyUnread(file, bytes, encoding))
    .find((reason) => reason !== undefined);
}

async function prepareByLanguage(
  files: Files,
  context: BuildContext,
  scratch: string,
): Promise<Prepared> {
  const present = LANGUAGES.map((language) => ({
    language,
    sources: sourcesIn(files, language),
  })).filter(({ sources }) => sources.size > 0);
  const [chosen] = bestBy(present, ({ sources }) => fitOf(sources, context.keywords));
  if (!chosen) {
    const names = LANGUAGES.map(({ name }) => name).join(", ");
    const message = `there is no source here in a language that the judge knows (${names}); for another, give --cmd, and --build if it is compiled`;
    return { verdict: "compile-error", findings: [error(message)] };
  }
  if (context.problem.functions && !chosen.language.callsFunctions) {
    const wanted = listOf(
      LANGUAGES.filter(({ callsFunctions }) => callsFunctions).map(({ name }) => name),
    );
    const message = `this exercise asks for functions in ${wanted}, and this solution is in ${chosen.language.name}`;
    return { verdict: "compile-error", findings: [error(message)] };
  }
  refuseOtherEdition(chosen.sources, context);
  const built = await chosen.language.prepare(
    withGivenFor(chosen.language, files, context),
    context,
    scratch,
  );
  const prepared = { ...built, unread: firstUnread(built, chosen.sources, files, context) };
  const others = present
    .filter((other) => other !== chosen)
    .flatMap(({ sources }) => [...sources.keys()])
    .filter((file) => !built.sources?.includes(file));
  if (others.length === 0) return prepared;
  const note = warning(
    `the ${chosen.language.name} sources fit this problem best; not run: ${listOf(others)}`,
  );
  return { ...prepared, findings: [...prepared.findings, note] };
}

/**
 * Makes a submission runnable inside the scratch folder. Without files, `--cmd` is all there is.
 */
export async function prepare(
  files: Files | undefined,
  context: BuildContext,
  scratch: string,
): Promise<Prepared> {
  if (files === undefined) return prepareCommand(undefined, context, scratch);
  if (context.command !== undefined) {
    const given = context.problem.given ?? new Map<string, Uint8Array>();
    return prepareCommand(withGiven(files, given), context, scratch);
  }
  if (context.build === undefined) return prepareByLanguage(files, context, scratch);
  // With no command to run, the build is one that writes sources, as a TypeScript compiler does.
  return context.runner.workspace.lend(async (buildFolder) => {
    const failure = await buildInScratch(files, context, buildFolder);
    return failure ?? prepareByLanguage(await readFiles(buildFolder, () => true), context, scratch);
  });
}
