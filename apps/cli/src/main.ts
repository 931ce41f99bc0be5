#!/usr/bin/env node
import { constants } from "node:os";
import { reasonOf } from "@games/core/text";
import { CommanderError } from "commander";
import { complain } from "./io/output.js";

import { createProgram } from "./program.js";

for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that goes away, as `head` does, has had all it wants.
    if (error.code === "EPIPE") process.exit();
    if (stream === process.stdout) complain(`games: cannot write the output: ${reasonOf(error)}`);
    process.exit(2);
  });
}

// Exiting, unlike dying of a signal, runs the handlers that restore the terminal and end engines.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

try {
  const args = process.argv.slice(2);
  await (await createProgram(args)).parseAsync(args, { from: "user" });
} catch (error) {
  if (!(error instanceof CommanderError)) complain(`games: ${reasonOf(error)}`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
