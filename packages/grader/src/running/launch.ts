export interface Limits {
  /** The limit on CPU time, including the program's start-up. */
  readonly seconds: number;
  readonly memoryMegabytes: number;
  /** For stdout and stderr together. */
  readonly outputMegabytes: number;
}

/** For compilers and other tools, whose time and memory are not the student's. */
export const TOOL_LIMITS: Limits = { seconds: 120, memoryMegabytes: 4096, outputMegabytes: 16 };

/** A program that waits uses no CPU time, so waiting has a generous limit of its own. */
export const waitingSeconds = ({ seconds }: Limits): number => 2 * seconds + 2;

/**
 * The subfolder of a working folder that holds the grader's own helper files. They must be there,
 * because the sandbox hides the grader's other folders from a solution.
 */
export const JUDGE_FOLDER = ".games-judge";

/** The folder for a run's temporary files and caches, relative to its working folder. */
export const TEMPORARY_FOLDER = `${JUDGE_FOLDER}/tmp`;

/** How to start a program. */
export interface Launch {
  readonly command: readonly string[];
  /** Holds the program's files. */
  readonly folder: string;
  /**
   * Decides which folder the program works in:
   * - "test": a fresh copy of `folder`, so that tests cannot affect each other.
   * - "build": `folder` itself, so that the files it writes are kept.
   * - "in the user's folder": `folder` itself. It is not copied, so only one run may use it at a
   *   time.
   */
  readonly purpose: "test" | "build" | "in the user's folder";
  /** The working folder relative to `folder`, if the program should start in a subfolder. */
  readonly subfolder?: string;
  readonly environment?: Readonly<Record<string, string>>;
  /** What the language's runtime needs beside the solution's own memory. */
  readonly overheadMegabytes?: number;
  /** The stack size of the main thread. For a solution, the default is the whole memory limit. */
  readonly stackMegabytes?: number;
  /** What the sandbox must let it read, beside the installation that its program is a part of. */
  readonly toolchain?: readonly string[];
  /**
   * Set for programs that run no student code:
   * - A "compiler" reads a solution but does not run it. It runs in the sandbox, without `--wrap`.
   * - A "question" asks a tool something, such as where it is installed. It never sees a solution,
   *   so it needs neither the sandbox nor `--wrap`.
   */
  readonly role?: "compiler" | "question";
  /**
   * The program gets each line of input only when it waits for one, as if a person were typing. See
   * `Run.waits`.
   */
  readonly isPaced?: boolean;
  /** A paced program gets one empty line after its input, as for "Press Enter to exit". */
  readonly getsLastEnter?: boolean;
}

export type LimitKind = "time" | "waiting" | "memory" | "output";

/** Something that the sandbox refused. */
export interface Denial {
  readonly access: "read" | "write" | "connect" | "bind";
  /** A path as the program wrote it, or a network address. */
  readonly target: string;
}

export interface Run {
  readonly stdout: string;
  /** The error output. If it is long, only its start and its end are kept. */
  readonly stderr: string;
  /** The exit status, or the name of the signal that ended it. */
  readonly status: number | string;
  readonly limit: LimitKind | undefined;
  readonly cpuSeconds: number;
  /**
   * The time limit that was in force when the run ended. `cutOff` can make it shorter than usual.
   */
  readonly allowedSeconds: number;
  /**
   * Only for a paced run (see `Launch.isPaced`). Each time the program waited for input, this
   * records how many characters it had printed so far.
   */
  readonly waits?: readonly number[] | undefined;
  /** The first few things that the sandbox refused. Only Linux reports them. */
  readonly denials: readonly Denial[];
}

export function shell(command: string): string[] {
  return process.platform === "win32"
    ? ["cmd.exe", "/d", "/s", "/c", `"${command}"`]
    : ["sh", "-c", command];
}
