/** What students are shown of a problem. */
import path from "node:path";
import { filesIn } from "../files/files.js";
import { checkSize, listOwnPath, readEntries } from "../files/read.js";
import { decodeFile } from "../files/text.js";
import type { GradingContext } from "../marking/grading-context.js";
import type { Test } from "../model/problem.js";
import { findTop } from "../problem-files/package-files.js";
import { bestBy } from "../support/collections.js";

/** A problem's statement and examples. Nothing in it is secret. */
export interface Statement {
  /** Absent unless the problem has one as `.md` or `.txt`. */
  readonly markdown: string | undefined;
  /** The statement's pictures and documents, and the files in `attachments`, by their names. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** Its samples, or else a few of its tests that are no secret. */
  readonly examples: readonly Pick<Test, "input" | "expected">[];
}

/**
 * The files that students may download. Other files are left out, because a statement's LaTeX
 * source may contain the solution.
 */
const IS_FOR_STUDENTS =
  /^(problem_)?statement\/[^/.][^/]*\.(md|txt|pdf|docx|png|jpe?g|gif|svg)$|^attachments\/[^/.][^/]*$/i;
const MOST_EXAMPLES = { samples: 12, others: 3 };
const LONGEST_EXAMPLE = { sample: 5000, other: 900 };

function examplesOf(tests: readonly Test[]): Test[] {
  const lengthOf = ({ input, expected }: Test): number => input.length + expected.length;
  const open = tests.filter(({ isSecret }) => !isSecret);
  const samples = open.filter((test) => test.sample && lengthOf(test) <= LONGEST_EXAMPLE.sample);
  if (samples.length > 0) return samples.slice(0, MOST_EXAMPLES.samples);
  return open
    .filter((test) => lengthOf(test) <= LONGEST_EXAMPLE.other)
    .sort((a, b) => lengthOf(a) - lengthOf(b))
    .slice(-MOST_EXAMPLES.others);
}

async function readPublicFiles(source: string): Promise<Map<string, Uint8Array>> {
  const listing = await listOwnPath(source);
  try {
    const top = findTop(listing.entries);
    const wanted = listing.entries.filter(
      ({ name, isLink }) =>
        !isLink && name.startsWith(top) && IS_FOR_STUDENTS.test(name.slice(top.length)),
    );
    checkSize(wanted);
    return filesIn(await readEntries(wanted), top);
  } finally {
    listing.close();
  }
}

export async function readStatement({
  problem,
  tests,
  encoding,
}: GradingContext): Promise<Statement> {
  const all = problem.source === undefined ? [] : [...(await readPublicFiles(problem.source))];
  const isText = (name: string): boolean => /statement\/.*\.(md|txt)$/i.test(name);
  const [text] = bestBy(
    all.filter(([name]) => isText(name)),
    ([name]) => /\/problem\./.test(name),
    ([name]) => name.includes(".en."),
  );
  const others = all.filter(([name]) => !isText(name));
  return {
    markdown: text ? decodeFile(...text, encoding) : problem.statement,
    files: new Map(others.map(([name, bytes]) => [path.posix.basename(name), bytes])),
    examples: examplesOf(tests),
  };
}
