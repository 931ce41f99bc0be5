/** What `grade` has already marked, kept under a key that holds all that could change a mark. */
import { mkdirSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { MIB } from "../files/files.js";
import { ownFolder } from "../files/paths.js";
import { replaceFile } from "../files/replace.js";
import type { Grader } from "../grader/grader.js";
import { settingsOf } from "../grader/options.js";
import { isOwnFile } from "../intake/kinds.js";
import type { Submission } from "../intake/submission.js";
import { LANGUAGES } from "../languages/index.js";
import type { GradingContext } from "../marking/grading-context.js";
import type { Result } from "../model/result.js";
import { environmentFor } from "../running/environment.js";
import { runTool } from "../running/tools.js";
import { getOrCreate } from "../support/collections.js";
import { digestOf } from "../support/digest.js";
import { orUndefined } from "../support/errors.js";

/** The grader's own bundle, so that a new version marks everyone again. */
function ownCode(): Uint8Array[] {
  const folder = path.dirname(fileURLToPath(import.meta.url));
  return readdirSync(folder)
    .filter((name) => name.endsWith(".js"))
    .sort()
    .map((name) => readFileSync(path.join(folder, name)));
}

/**
 * A value that changes when a program or a script changes: its content if it is small, or else its
 * real path, size and time.
 */
function stateOf(file: string): unknown {
  const { size, mtimeMs } = statSync(file);
  return size < MIB ? readFileSync(file) : [realpathSync(file), size, mtimeMs];
}

export class MarkCache {
  readonly #context: GradingContext;
  readonly #folder = path.join(ownFolder("cache"), "marks");
  readonly #common: string;
  readonly #versions = new Map<readonly string[], Promise<string>>();
  /** The error from saving a mark, if there was one. */
  failure: unknown;

  constructor({ context, options }: Grader) {
    this.#context = context;
    const { problem, tests, unitTests } = context;
    // The unit test libraries are part of the key. If they are missing, the result is a
    // judge-error, which is never cached.
    const framework = LANGUAGES.find(({ name }) => name === unitTests?.language)?.unitTests;
    const libraries = orUndefined(() => unitTests && framework?.findLibraries?.(unitTests));
    this.#common = digestOf(
      ownCode(),
      process.version,
      environmentFor(""),
      settingsOf(options),
      problem.id,
      problem.digest,
      tests,
      libraries,
      context.namedFiles.map(stateOf),
    );
  }

  async keyOf({ files, findings }: Submission): Promise<string> {
    const names = [...files.keys()].filter(isOwnFile);
    const used = LANGUAGES.filter((language) => names.some((name) => language.claims(name)));
    const commands = used.flatMap(({ versions }) => versions);
    const versions = await Promise.all(commands.map((command) => this.#versionOf(command)));
    return digestOf(this.#common, versions, files, findings);
  }

  /** A file that is damaged is as good as none. */
  get(key: string): Result | undefined {
    const cached = orUndefined(
      () =>
        JSON.parse(readFileSync(this.#fileOf(key), "utf8")) as {
          digest?: string;
          result?: Result;
        } | null,
    );
    return cached?.result && cached.digest === digestOf(cached.result) ? cached.result : undefined;
  }

  set(key: string, result: Result): void {
    // A judge-error is the machine's fault, which may be fixed by the next run.
    if (result.verdict === "judge-error") return;
    try {
      mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
      replaceFile(this.#fileOf(key), JSON.stringify({ digest: digestOf(result), result }));
    } catch (error) {
      this.failure = error;
    }
  }

  #fileOf(key: string): string {
    return path.join(this.#folder, `${key}.json`);
  }

  #versionOf(command: readonly string[]): Promise<string> {
    return getOrCreate(this.#versions, command, () =>
      this.#context.runner.workspace.lend(async (folder) => {
        const { stdout, stderr } = await runTool(this.#context.runner, {
          command,
          folder,
          purpose: "test",
        });
        return stdout + stderr;
      }),
    );
  }
}
