/** The commands that write and check a problem, and the replay of a problem that is a folder. */
import { decodeText, whyNotText } from "@games/core/text";
import { openProblem, type Problem } from "@games/grader";
import {
  describeStrength,
  generateTests,
  initProblem,
  runReference,
  verifyProblem,
  type AuthoringOptions,
  type GenerateOptions,
  type InitOptions,
} from "@games/grader/authoring";
import type { ExitStatus } from "../failure.js";
import { BatchedOutput, readChunks } from "../replay/descriptors.js";
import { print, printLines, watch } from "./terminal.js";

type Flags<Options> = Options & { readonly verbose?: true };

const LARGEST_SCRIPT_MEGABYTES = 64;

export function init(folder: string, flags: Flags<InitOptions>): Promise<ExitStatus> {
  return watch(flags, async (watching) => {
    const { summary, hasTests } = await initProblem(folder, { ...flags, ...watching });
    watching.stopProgress();
    print(`${summary.join("\n")}\n`);
    return hasTests ? 0 : 1;
  });
}

export function generate(problem: Problem, flags: Flags<GenerateOptions>): Promise<ExitStatus> {
  return watch(flags, async (watching) => {
    const summary = await generateTests(problem, { ...flags, ...watching });
    watching.stopProgress();
    print(`${summary}\n`);
    return 0;
  });
}

export function verify(source: string, flags: Flags<AuthoringOptions>): Promise<ExitStatus> {
  return watch(flags, async (watching) => {
    const problem = await openProblem(source, flags);
    const all = await verifyProblem(problem, { ...flags, ...watching });
    const isSound = all.every(
      ({ name, outcome }) => outcome === "right" || !name.includes("/accepted/"),
    );
    const strength = isSound ? await describeStrength(problem, { ...flags, ...watching }) : [];
    watching.stopProgress();
    printLines(
      all.map(({ name, outcome, text }) => ({
        text: `${outcome === "right" ? "ok    " : "NOT OK"}  ${name}: ${text}`,
        tone: outcome === "right" ? "good" : "bad",
      })),
    );
    if (strength.length > 0) print(`${strength.join("\n")}\n`);
    const outcomes = new Set(all.map(({ outcome }) => outcome));
    if (outcomes.has("wrong")) return 1;
    return outcomes.has("not run") ? 2 : 0;
  });
}

function readScript(file: string | undefined, encoding: string | undefined): string {
  const name = file === "-" ? undefined : file;
  const chunks: Buffer[] = [];
  let size = 0;
  for (const chunk of readChunks(name)) {
    size += chunk.length;
    if (size > LARGEST_SCRIPT_MEGABYTES * 2 ** 20) {
      throw new Error(`the script is larger than ${LARGEST_SCRIPT_MEGABYTES} MiB`);
    }
    chunks.push(Buffer.from(chunk));
  }
  const bytes = Buffer.concat(chunks);
  const text = decodeText(bytes, encoding);
  if (text !== undefined) return text;
  throw new Error(
    `${name ?? "the script"}: ${whyNotText(bytes, "name its code page with --encoding")}`,
  );
}

/**
 * Replays a script on the reference of a problem that is a folder or a zip. That reference is a
 * separate program, so it gets the whole script at once and not line by line.
 */
export function replayFolder(
  problem: Problem,
  file: string | undefined,
  flags: Flags<AuthoringOptions>,
): Promise<ExitStatus> {
  const script = readScript(file, problem.encoding);
  return watch(flags, async (watching) => {
    const { stdout, stderr, failure } = await runReference(problem, script, {
      ...flags,
      ...watching,
    });
    const output = new BatchedOutput(1);
    output.write(stdout);
    output.flush();
    if (failure === null) return 0;
    print(`${stderr}games-judge: on this script, ${failure}\n`, 2);
    return 1;
  });
}
