/** Finding the student's work in whatever they sent. */
import { statSync } from "node:fs";
import { errorCode, reasonOf } from "@games/core/text";
import { MIB, type Entry, type Files, type Listing, type ListingOptions } from "../files/files.js";
import { whyNamesUnread } from "../files/names.js";
import { isArchive, listArchive, listingOf, listPath, readEntries } from "../files/read.js";
import { uploadWarning, warning, type Finding } from "../model/result.js";
import { JudgeError, SubmissionError } from "../support/errors.js";
import { listOf } from "../support/lines.js";
import { fitOf } from "./fit.js";
import { keepWhatFits } from "./keep.js";
import { dependencyFolderOf, isHidden } from "./kinds.js";

export interface Submission {
  readonly files: Files;
  /** What was left out, and why. */
  readonly findings: readonly Finding[];
  /**
   * A message that some file names could not be decoded. The program may then fail to find a file.
   */
  readonly unreadNames?: string | undefined;
}

export interface IntakeOptions {
  readonly keywords: ReadonlySet<string>;
  readonly encoding?: string | undefined;
}

/** The most entries that are listed. Listing is cheap, so this is far more than are kept. */
export const MOST_LISTED = 100_000;
/** A student's zip in a class's download is read into memory whole. */
const LARGEST_UPLOAD_MEGABYTES = 512;
/**
 * At most this many archives in one submission are opened, at any depth. This also stops a zip that
 * contains itself.
 */
const MOST_ARCHIVES = 20;

/** The loose files of a folder or a zip, or those of one zip inside it. */
interface Candidate extends Submission {
  /** The zip's path from the top, or nothing for the loose files. */
  readonly archive: string;
  readonly fit: number;
}

const isInnerArchive = (name: string): boolean =>
  isArchive(name) && !isHidden(name) && dependencyFolderOf(name) === undefined;

/** Walks a submission and the archives inside it, to find the part that fits the problem best. */
class CandidateSearch {
  readonly #keywords: ReadonlySet<string>;
  readonly listingOptions: ListingOptions;
  archivesOpened = 0;
  /** Only the best candidate's files stay in memory. */
  best: Candidate | undefined;
  readonly candidatesWithSources: string[] = [];
  readonly unopened: string[] = [];
  fileCount = 0;

  constructor({ keywords, encoding }: IntakeOptions) {
    this.#keywords = keywords;
    this.listingOptions = { encoding, mostEntries: MOST_LISTED };
  }

  async visit(listing: Listing, archive = "", outer: readonly Finding[] = []): Promise<void> {
    let candidate: Candidate;
    try {
      const { entries, findings } = keepWhatFits(listing.entries);
      const files = await readEntries(entries);
      candidate = {
        files,
        findings: [...outer, ...findings],
        unreadNames: whyNamesUnread(entries),
        archive,
        fit: fitOf(files, this.#keywords),
      };
    } finally {
      listing.close();
    }
    if (archive === "") this.fileCount = candidate.files.size;
    if (candidate.fit > 0) this.candidatesWithSources.push(archive);
    if (this.#isBetter(candidate)) this.best = candidate;
    for (const [name, bytes] of candidate.files) {
      if (!isInnerArchive(name)) continue;
      const inner = archive === "" ? name : `${archive}/${name}`;
      await this.#visitArchive(inner, bytes, candidate.findings);
    }
  }

  #isBetter(candidate: Candidate): boolean {
    if (!this.best || candidate.fit > this.best.fit) return true;
    // If the best so far is a single file with no source, such as a lone zip, prefer the zip's
    // contents even if they score no higher. They may be in a language that we do not know.
    return this.best.fit === 0 && this.best.files.size === 1;
  }

  async #visitArchive(
    archive: string,
    bytes: Uint8Array,
    outer: readonly Finding[],
  ): Promise<void> {
    try {
      this.archivesOpened++;
      if (this.archivesOpened > MOST_ARCHIVES) {
        throw new Error(`only ${MOST_ARCHIVES} archives in one submission are opened`);
      }
      await this.visit(await listArchive(archive, bytes, this.listingOptions), archive, outer);
    } catch (error) {
      this.unopened.push(`${archive}: ${reasonOf(error)}`);
    }
  }
}

function describeChoice(
  { archive }: Candidate,
  search: CandidateSearch,
  isOnlyFile: boolean,
): Finding[] {
  const others = search.candidatesWithSources
    .filter((other) => other !== archive)
    .map((other) => other || "the loose files");
  const findings: Finding[] = [];
  if (others.length > 0) {
    const chosen = archive ? `${archive} fits` : "the loose files fit";
    findings.push(warning(`${chosen} this problem best; left out: ${listOf(others)}`));
  } else if (archive !== "" && !isOnlyFile) {
    findings.push(
      uploadWarning(
        `the work is inside ${archive}, where an online judge will not look; send that zip alone`,
      ),
    );
  }
  // If the loose files were chosen, say nothing about unopened archives. They are probably the
  // program's data, and not a second solution.
  if (archive !== "" && search.unopened.length > 0) {
    findings.push(warning(`left out: ${listOf(search.unopened)}`));
  }
  return findings;
}

/**
 * Finds the part of a listing that is the student's work. `isFolder` is false if the listing is a
 * zip's. Work inside an inner zip gets a warning, unless that zip is the only file in a folder.
 */
async function findWork(
  listing: Listing,
  isFolder: boolean,
  options: IntakeOptions,
): Promise<Submission> {
  const search = new CandidateSearch(options);
  await search.visit(listing);
  const { best, unopened } = search;
  if (!best || (best.fit === 0 && unopened.length > 0)) throw new Error(unopened[0]);
  // A course site's download has a folder for each student, with the upload inside.
  const isUpload = isFolder && search.fileCount === 1 && search.archivesOpened === 1;
  const { files, unreadNames } = best;
  const findings = [...best.findings, ...describeChoice(best, search, isUpload)];
  if (unreadNames !== undefined) findings.push(warning(unreadNames));
  return { files, findings, unreadNames };
}

/**
 * An error from the operating system, such as a refused permission, is not the student's fault and
 * becomes a `JudgeError`. Any other becomes a `SubmissionError`.
 */
function classifyError(cause: unknown, message: string): Error {
  return errorCode(cause) === undefined
    ? new SubmissionError(message, { cause })
    : new JudgeError(message, { cause });
}

export async function loadSubmission(source: string, options: IntakeOptions): Promise<Submission> {
  try {
    const listing = await listPath(source, {
      encoding: options.encoding,
      mostEntries: MOST_LISTED,
    });
    return await findWork(listing, statSync(source).isDirectory(), options);
  } catch (cause) {
    throw classifyError(cause, `${source}: ${reasonOf(cause)}`);
  }
}

/** One student's part of a class's download. A lone zip is opened as `check` would open it. */
export async function loadEntries(
  list: () => readonly Entry[],
  options: IntakeOptions,
): Promise<Submission> {
  let subject = "";
  try {
    const entries = list();
    const [only] = entries;
    if (!only || entries.length > 1 || only.isLink || !isArchive(only.name)) {
      return await findWork(listingOf(entries), true, options);
    }
    subject = `${only.name}: `;
    if (only.size > LARGEST_UPLOAD_MEGABYTES * MIB) {
      throw new Error(`it is larger than ${LARGEST_UPLOAD_MEGABYTES} MiB`);
    }
    const listing = await listArchive(only.name, await only.read(), {
      encoding: options.encoding,
      mostEntries: MOST_LISTED,
    });
    return await findWork(listing, false, options);
  } catch (cause) {
    throw classifyError(cause, subject + reasonOf(cause));
  }
}
