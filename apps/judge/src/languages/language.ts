import type { Files } from "../files/files.js";
import type { Finding, Verdict } from "../model/result.js";
import type { Structure } from "../model/structure.js";
import type { Launch, Runner } from "../running/runner.js";

/** What was handed in: files, a command, or files with the command that runs them. */
export interface Submission {
  readonly files?: Files | undefined;
  readonly command?: string | undefined;
}

/** A program that is ready to be tested. */
export interface Solution {
  readonly launch: Launch;
}

export type Prepared = { readonly findings: readonly Finding[] } & (
  { readonly solution: Solution } | { readonly verdict: Verdict }
);

export interface BuildContext {
  readonly scratch: string;
  readonly runner: Runner;
  readonly structure: Structure;
}
