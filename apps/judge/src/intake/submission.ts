import { stat } from "node:fs/promises";
import path from "node:path";
import { isArchive, readFiles } from "../files/read.js";
import type { Submission } from "../languages/language.js";

const SOURCE = /\.(java|py|[cm]?js)$|(^|\/)package\.json$/;

export async function loadSubmission(
  source: string,
  command: string | undefined,
): Promise<Submission> {
  if (command !== undefined) return { command, files: await readFiles(source, () => true) };
  const files = await readFiles(source, (name) => SOURCE.test(name));
  if (files.size > 0 || !(await stat(source)).isDirectory()) return { files };
  // A course site's download has a folder for each student, with the upload inside.
  const [archive, ...others] = (await readFiles(source, isArchive)).keys();
  return archive !== undefined && others.length === 0
    ? loadSubmission(path.join(source, archive), command)
    : { files };
}
