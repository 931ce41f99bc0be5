import { jsonReport, mainFault, textReport, type Result } from "@games/grader";
import type { ExitStatus } from "../failure.js";
import { print, printLines } from "./terminal.js";

/**
 * Prints one solution's result, and gives the command's status. It throws where there is no mark.
 */
export function printResult(result: Result, { json }: { readonly json?: true }): ExitStatus {
  if (json) print(jsonReport(result));
  if (result.unopened) throw new Error(mainFault(result));
  if (result.verdict === "judge-error") throw new Error(`judge-error: ${mainFault(result)}`);
  if (!json) printLines(textReport(result));
  return result.verdict === "accepted" ? 0 : 1;
}
