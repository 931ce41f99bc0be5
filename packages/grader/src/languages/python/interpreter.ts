/** Finding the Python that runs solutions. */
import path from "node:path";
import which from "which";
import type { Launch } from "../../running/launch.js";
import { Runner } from "../../running/runner.js";
import { oncePerGrader, runKnownGood, runTool } from "../../running/tools.js";
import { JudgeError } from "../../support/errors.js";
import { linesOf } from "../../support/lines.js";

export const PYTHON = process.platform === "win32" ? "python" : "python3";
const KNOWN_GOOD = "import sys; print('ready', sys.version_info[0])";
/** Prints the interpreter's real path, and then each folder that it imports from. */
const WHERE_INSTALLED = "import sys; print('ready', sys.executable, *sys.path, sep='\\n')";

type Interpreter = Required<Pick<Launch, "command" | "toolchain">>;

/**
 * Asks a Python program for its real path and its import folders, including those of `pip --user`.
 * Undefined if it does not run, or cannot import `module`.
 */
function locate(runner: Runner, program: string, module: string): Promise<Interpreter | undefined> {
  return runner.workspace.lend(async (folder) => {
    const command = [program, "-c", `import ${module}; ${WHERE_INSTALLED}`];
    const run = await runTool(runner, { command, folder, purpose: "build", role: "question" });
    const [first, executable = "", ...folders] = linesOf(run.stdout);
    if (first !== "ready" || executable === "") return undefined;
    // Python's real path skips a shim such as pyenv's, whose slow start would count as the
    // student's.
    return {
      command: [runner.wrapper.length === 0 ? executable : program],
      toolchain: folders.filter((each) => path.isAbsolute(each)),
    };
  });
}

export const interpreter = oncePerGrader(async (runner): Promise<Interpreter> => {
  const { command = [PYTHON], toolchain = [] } = (await locate(runner, PYTHON, "sys")) ?? {};
  await runner.workspace.lend((folder) => {
    const launch = { command: [...command, "-c", KNOWN_GOOD], folder, toolchain };
    return runKnownGood(runner, PYTHON, { ...launch, purpose: "test" }, /^ready 3/);
  });
  return { command, toolchain };
});

/**
 * Finds a Python that has pytest. Every Python on PATH is tried, because the system's pytest
 * package belongs to the system's Python, which may not be the first.
 */
export const interpreterWithPytest = oncePerGrader(async (runner): Promise<Interpreter> => {
  for (const program of [PYTHON, ...(which.sync(PYTHON, { all: true, nothrow: true }) ?? [])]) {
    const found = await locate(runner, program, "pytest");
    if (found) return found;
  }
  throw new JudgeError(
    "the unit tests need pytest; install it with pip install pytest, or as the package python3-pytest",
  );
});
