import { zipSync } from "fflate";
import type { Files } from "../files/files.js";
import { readSource, whyUnread } from "../files/source-text.js";
import { sourcesToUpload } from "../languages/java/java.js";
import { properPath } from "../languages/java/scan.js";
import type { BuildContext } from "../languages/language.js";
import { groupBy } from "../support/collections.js";

/** A submission as SoftUni's judge wants it. */
export interface Packed {
  /** The sources in UTF-8, with the packages at the top. */
  readonly zip: Uint8Array;
  /** How many sources it holds. */
  readonly sources: number;
  /** The files in whose comments "?" stands for letters that were not UTF-8. */
  readonly withLostComments: readonly string[];
}

export async function pack(files: Files, context: BuildContext): Promise<Packed> {
  const sources = await sourcesToUpload(files, context);
  if (sources.length === 0) {
    throw new Error("--pack needs a submission with Java sources");
  }
  for (const [file, copies] of groupBy(sources, properPath)) {
    if (copies.length > 1) throw new Error(`--pack found two files for ${file}; keep only one`);
  }
  const withLostComments: string[] = [];
  for (const { file } of sources) {
    const bytes = files?.get(file) ?? new Uint8Array();
    const reason = whyUnread(file, bytes, context.encoding);
    if (reason !== undefined) throw new Error(`--pack cannot read ${reason}`);
    if (readSource(file, bytes, context.encoding).unread) withLostComments.push(file);
  }
  const zip = zipSync(
    Object.fromEntries(sources.map((each) => [properPath(each), Buffer.from(each.text)])),
  );
  return { zip, sources: sources.length, withLostComments };
}
