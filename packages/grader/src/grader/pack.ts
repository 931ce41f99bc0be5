import { zipSync } from "fflate";
import type { Files } from "../files/files.js";
import { readSource, whyUnread } from "../files/source-text.js";
import { LANGUAGES } from "../languages/index.js";
import type { BuildContext, PlacedSource } from "../languages/language.js";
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
  const languages = LANGUAGES.filter(({ packages }) => packages);
  const sources: PlacedSource[] = [];
  for (const { packages } of languages) {
    sources.push(...((await packages?.toUpload(files, context)) ?? []));
  }
  if (sources.length === 0) {
    const names = languages.map(({ name }) => name).join(" or ");
    throw new Error(`--pack needs a submission with ${names} sources`);
  }
  for (const [file, copies] of groupBy(sources, ({ place }) => place)) {
    if (copies.length > 1) throw new Error(`--pack found two files for ${file}; keep only one`);
  }
  const withLostComments: string[] = [];
  for (const { file } of sources) {
    const bytes = files.get(file) ?? new Uint8Array();
    const reason = whyUnread(file, bytes, context.encoding);
    if (reason !== undefined) throw new Error(`--pack cannot read ${reason}`);
    if (readSource(file, bytes, context.encoding).unread) withLostComments.push(file);
  }
  const zip = zipSync(
    Object.fromEntries(sources.map((each) => [each.place, Buffer.from(each.text)])),
  );
  return { zip, sources: sources.length, withLostComments };
}
