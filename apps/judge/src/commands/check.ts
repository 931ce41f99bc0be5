import { realpath, writeFile } from "node:fs/promises";
import { reasonOf } from "@games/core/text";
import { zipSync } from "fflate";
import type { ExitStatus } from "../failure.js";
import { mark } from "../marking/mark.js";
import { properPath, readSources } from "../languages/java/sources.js";
import type { Problem } from "../model/problem.js";
import { describeResult } from "../reports/text.js";
import { keywordsOf } from "../intake/fit.js";
import { loadSubmission } from "../intake/submission.js";
import type { Submission } from "../languages/language.js";
import { exitOnSignals, print, createContext, type GradingFlags } from "./context.js";

export interface CheckFlags extends GradingFlags {
  readonly json?: true;
  readonly pack?: string;
}

/** Writes the Java sources as the online judge wants them: in UTF-8, with the packages at the top. */
async function pack(
  { files }: Submission,
  source: string | undefined,
  target: string,
): Promise<void> {
  const { sources } = readSources(files ?? new Map<string, Uint8Array>());
  if (source === undefined || sources.length === 0)
    throw new Error("--pack needs a submission with Java sources");
  if ((await realpath(target).catch(() => target)) === (await realpath(source))) {
    throw new Error(`--pack would overwrite the submission ${source}; give another name`);
  }
  const twin = sources.find((one) =>
    sources.some((other) => other !== one && properPath(other) === properPath(one)),
  );
  if (twin) throw new Error(`--pack found two files for ${properPath(twin)}; keep only one`);
  const zip = zipSync(
    Object.fromEntries(sources.map((each) => [properPath(each), Buffer.from(each.text)])),
  );
  await writeFile(target, zip).catch((error: unknown) => {
    throw new Error(`cannot write ${target}: ${reasonOf(error)}`);
  });
  print(`Wrote ${target}, with ${sources.length} sources.\n`, 2);
}

/** JSON leaves some characters that a terminal obeys as they are. */
function toJson(value: unknown): string {
  const escape = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escape)}\n`;
}

export async function check(
  problem: Problem,
  source: string | undefined,
  flags: CheckFlags,
): Promise<ExitStatus> {
  if (source === undefined && flags.cmd === undefined)
    throw new Error("check needs a folder, a zip, a source file or --cmd");
  exitOnSignals();
  const context = await createContext(problem, flags);
  const intake = { keywords: keywordsOf(problem, context.tests), encoding: flags.encoding };
  const sent = source === undefined ? {} : await loadSubmission(source, intake);
  const submission = { ...sent, command: flags.cmd };
  if (flags.pack !== undefined) await pack(submission, source, flags.pack);
  const result = await mark(context, submission);
  print(flags.json ? toJson(result) : describeResult(result));
  return result.verdict === "accepted" ? 0 : 1;
}
