import { zipSync } from "fflate";
import { print } from "../commands/terminal.js";
import type { Files } from "../files/files.js";
import { readSource, whyUnread } from "../files/source-text.js";
import { sourcesToUpload } from "../languages/java/java.js";
import { properPath } from "../languages/java/scan.js";
import type { BuildContext } from "../languages/language.js";
import type { Output } from "../outputs/outputs.js";
import { groupBy } from "../support/collections.js";
import { listOf } from "../support/lines.js";

/** Writes the Java sources as the online judge wants them: in UTF-8, with the packages at the top. */
export async function pack(
  files: Files | undefined,
  output: Output,
  context: BuildContext,
): Promise<void> {
  const sources = files ? await sourcesToUpload(files, context) : [];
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
  output.write(zip);
  print(`Wrote ${output.file}, with ${sources.length} sources.\n`, 2);
  if (withLostComments.length > 0) {
    print(
      `In that zip, "?" stands for the letters that are not UTF-8 in the comments of ${listOf(withLostComments)}. To keep them, name their code page with --encoding.\n`,
      2,
    );
  }
}
