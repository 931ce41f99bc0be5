import type { Files } from "../files/files.js";
import type { Finding, Verdict } from "../model/result.js";
import type { Structure } from "../model/structure.js";
import type { Launch } from "../running/launch.js";
import type { Runner } from "../running/launch.js";

/** What was handed in: files, a command, or files with the command that runs them. */
export interface Submission {
  readonly files?: Files | undefined;
  readonly command?: string | undefined;
}

export type Prepared = { readonly findings: readonly Finding[] } & (
  { readonly solution: Launch } | { readonly verdict: Verdict }
);

export interface BuildContext {
  readonly scratch: string;
  readonly runner: Runner;
  readonly structure: Structure | undefined;
}

export interface Language {
  readonly id: string;
  claims(submission: Submission): boolean;
  /** Makes a submission runnable inside the scratch folder, or says why it is not. */
  prepare(submission: Submission, context: BuildContext): Promise<Prepared>;
}

export const hasFile = ({ files }: Submission, pattern: RegExp): boolean =>
  [...(files?.keys() ?? [])].some((name) => pattern.test(name));
