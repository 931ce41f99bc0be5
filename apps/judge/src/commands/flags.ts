/** The flags that several commands share. */
import { whyNotNumber } from "@games/core/text";
import { CHECKER_NAMES, DEFAULTS } from "@games/grader/defaults";
import { InvalidArgumentError, Option, type Command } from "commander";

export function numberFrom(
  least: number,
  most: number,
  kind?: "whole number" | "number",
): (text: string) => number {
  return (text) => {
    const reason = whyNotNumber(text, least, most, kind);
    if (reason) throw new InvalidArgumentError(reason);
    return Number(text);
  };
}

export const seedOption = (): Option =>
  new Option("--seed <n>", "for the generated tests")
    .argParser(numberFrom(0, Number.MAX_SAFE_INTEGER))
    .default(DEFAULTS.seed);

const orElse = (value: string | number): string => `(default: the problem's, or ${value})`;

/** For a flag that may be given several times. */
export const collect = (each: string, earlier: readonly string[] = []): string[] => [
  ...earlier,
  each,
];

/**
 * Adds the sandbox's flags. Every command has them, because even a replay may run a problem's
 * reference.
 */
export function withSandboxFlags(command: Command): Command {
  return command
    .option(
      "--allow-read <PATH>",
      "let solutions read this file or folder too; may be repeated",
      collect,
    )
    .option("--no-sandbox", "run solutions as you, with your files and your network");
}

export function withRunningFlags(command: Command): Command {
  return command
    .option(
      "--time-limit <seconds>",
      `of CPU time, for each test ${orElse(DEFAULTS.timeLimit)}`,
      numberFrom(0.01, 3600, "number"),
    )
    .option(
      "--memory-limit <MiB>",
      `for each test ${orElse(DEFAULTS.memoryLimit)}`,
      numberFrom(16, 65_536),
    )
    .option(
      "--output-limit <MiB>",
      `for each test ${orElse(DEFAULTS.outputLimit)}`,
      numberFrom(0.001, 256, "number"),
    )
    .option(
      "--wrap <command>",
      "run each solution under this, inside the sandbox; {dir} is its folder",
    )
    .option("--jobs <n>", "programs to run at once (default: one a core)", numberFrom(1, 256));
}

export function withGradingFlags(command: Command): Command {
  const through = new Option(
    "--through <way>",
    "test the whole program, or call its controller (default: the controller, if there is one and no --tests)",
  );
  const checker = new Option(
    "--checker <name>",
    `how outputs are compared ${orElse(DEFAULTS.checker)}`,
  );
  command
    .option("--cmd <command>", "run this shell command as the solution")
    .option("--build <command>", "run this shell command once, before the tests")
    .option("--tests <DIR|ZIP>", "your own tests, in SoftUni's layout")
    .addOption(through.choices(["main", "classes"]))
    .option("--no-structure", "skip the checks on Java's classes")
    .addOption(checker.choices(CHECKER_NAMES))
    .option(
      "--precision <digits>",
      "decimal places, for the precision checker",
      numberFrom(0, 100),
      DEFAULTS.precision,
    )
    .addOption(seedOption());
  return withReportFlags(command);
}

export function withReportFlags(command: Command): Command {
  command
    .option("--show-tests", "show secret tests in what is meant for students too")
    .option(
      "--shrink-time <seconds>",
      "for shrinking a failure; 0 skips it",
      numberFrom(0, 3600, "number"),
      DEFAULTS.shrinkTime,
    );
  return withRunningFlags(command);
}
