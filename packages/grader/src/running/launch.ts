export interface Limits {
  /** Of CPU time, start-up included. */
  readonly seconds: number;
  readonly memoryMegabytes: number;
  /** For stdout and stderr together. */
  readonly outputMegabytes: number;
}

/** For compilers and other tools, whose time and memory are not the student's. */
export const TOOL_LIMITS: Limits = { seconds: 120, memoryMegabytes: 4096, outputMegabytes: 16 };

/** A program that waits uses no CPU time, so waiting has a generous limit of its own. */
export const waitingSeconds = ({ seconds }: Limits): number => 2 * seconds + 2;

/** The grader's own files in a working folder, since the sandbox shows a solution no other. */
export const JUDGE_FOLDER = ".games-judge";

/** A run's temporary files and caches, from its working folder. */
export const TEMPORARY_FOLDER = `${JUDGE_FOLDER}/tmp`;

/** How to start a program. */
export interface Launch {
  readonly command: readonly string[];
  /** Holds the program's files. */
  readonly folder: string;
  /**
   * A test gets a copy of the folder to itself. A build works in the folder. The user's own folder
   * is not copied, and so takes one run at a time.
   */
  readonly purpose: "test" | "build" | "in the user's folder";
  /** The working folder, where that is further in than `folder`. */
  readonly subfolder?: string;
  readonly environment?: Readonly<Record<string, string>>;
  /** What the language's runtime needs beside the solution's own memory. */
  readonly overheadMegabytes?: number;
  /** For the main thread. A solution's default is the whole memory limit. */
  readonly stackMegabytes?: number;
  /** What the sandbox must let it read, beside the installation that its program is a part of. */
  readonly toolchain?: readonly string[];
  /**
   * A "compiler" reads a solution and runs none of it, so it needs the sandbox but no wrapper. A
   * "question" to a tool, such as where it is installed, meets no solution and needs neither.
   */
  readonly role?: "compiler" | "question";
  /** It gets each line of its input only when it waits for it, as from a person. See `Run.waits`. */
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
  /** Its start and its end only. */
  readonly stderr: string;
  /** The exit status, or the name of the signal that ended it. */
  readonly status: number | string;
  readonly limit: LimitKind | undefined;
  readonly cpuSeconds: number;
  /** The time limit that it had at its end. */
  readonly allowedSeconds: number;
  /** Of a paced run: how many characters it had printed each time that it waited for input. */
  readonly waits?: readonly number[] | undefined;
  /** The first few. Only Linux reports them. */
  readonly denials: readonly Denial[];
}

export function shell(command: string): string[] {
  return process.platform === "win32"
    ? ["cmd.exe", "/d", "/s", "/c", `"${command}"`]
    : ["sh", "-c", command];
}
