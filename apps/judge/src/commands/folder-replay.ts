/** The plain replay of a problem that is a folder: its reference is run on the whole script. */
import { workingReferences } from "../authoring/working-references.js";
import type { ExitStatus } from "../failure.js";
import { MIB } from "../files/files.js";
import { createContext, type GradingFlags } from "../grader/context.js";
import { assessRun } from "../marking/test-run.js";
import type { FolderProblem } from "../problem-files/load.js";
import { decodeTest } from "../problem-files/test-files.js";
import { rightSolutions } from "../references/references.js";
import { BatchedOutput, readChunks } from "../replay/descriptors.js";
import type { ReplayOptions } from "../replay/replay.js";
import { exitOnSignals, print } from "./terminal.js";

const MOST_MEGABYTES = 64;

function readScript({ file, encoding }: ReplayOptions): string {
  const name = file === "-" ? undefined : file;
  const chunks: Buffer[] = [];
  let size = 0;
  for (const chunk of readChunks(name)) {
    size += chunk.length;
    if (size > MOST_MEGABYTES * MIB) {
      throw new Error(`the script is larger than ${MOST_MEGABYTES} MiB`);
    }
    chunks.push(Buffer.from(chunk));
  }
  return decodeTest(name ?? "the script", Buffer.concat(chunks), encoding);
}

export async function replayFolder(
  problem: FolderProblem,
  options: ReplayOptions & Pick<GradingFlags, "sandbox" | "allowRead">,
): Promise<ExitStatus> {
  const input = readScript({ ...options, encoding: options.encoding ?? problem.encoding });
  exitOnSignals();
  const context = await createContext(
    { ...problem, unitTests: undefined },
    { ...options, structure: false, outputLimit: MOST_MEGABYTES },
  );
  const references = await workingReferences(
    { ...problem, solutions: rightSolutions(problem.solutions).slice(0, 1) },
    context,
  );
  const { program } = await references.prepared();
  const run = await references.runTest(input);
  if (!program || !run) return 2;
  const output = new BatchedOutput(1);
  output.write(run.stdout);
  output.flush();
  const { ending } = assessRun({ ...context, program }, { name: "", input, expected: "" }, run);
  if (ending === null) return 0;
  print(`${run.stderr}games-judge: on this script, ${references.solutions[0].name} ${ending}\n`, 2);
  return 1;
}
