import { baseName, commonFolder, type Files } from "../files/files.js";
import { isSource } from "../intake/kinds.js";

/** How a file that came with the problem is named in a report. */
export const GIVEN_FOLDER = "given/";

/**
 * Adds the files that come with the problem to a submission. Each replaces the student's copy of
 * it. If there is no copy, the file is put in the folder of the student's sources.
 */
export function withGiven(files: Files, given: Files): Files {
  const merged = new Map(files);
  const names = [...files.keys()];
  const sourceFolder = commonFolder(names.filter(isSource));
  for (const [name, bytes] of given) {
    const atSamePath = names.filter((own) => `/${own}`.endsWith(`/${name}`));
    const withSameName = names.filter((own) => isSource(own) && baseName(own) === baseName(name));
    const copies = atSamePath.length > 0 ? atSamePath : withSameName;
    for (const copy of copies) merged.set(copy, bytes);
    if (copies.length === 0) merged.set(sourceFolder + name, bytes);
  }
  return merged;
}
